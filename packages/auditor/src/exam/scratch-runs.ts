import {
  type Check,
  type CheckResult,
  type GatePlan,
  prepareWorkspace,
  type RunOptions,
  runChecks,
} from "@agent-hooks/gates";
import { type LineRange, openTree, type TreeReader } from "@agent-hooks/snapshot";
import type { Subject } from "../evidence.ts";
import { messageOf } from "../wording.ts";

type Prepared = Awaited<ReturnType<typeof prepareWorkspace>>;
type ScratchOptions = Pick<RunOptions, "changes" | "tests"> & { plan?: GatePlan };

/** Runs checks on other trees than the live one. A tree is checked out once, when first needed. */
export class ScratchRuns {
  private readonly subject: Subject;
  private readonly checkouts = new Map<string, Promise<Prepared>>();

  constructor(subject: Subject) {
    this.subject = subject;
  }

  open(tree: string): Promise<TreeReader> {
    return openTree(this.subject.repository, tree);
  }

  /** Never rejects: a checkout that cannot be made gives each check an error. */
  async run(files: TreeReader, checks: Check[], options: ScratchOptions): Promise<CheckResult[]> {
    if (checks.length === 0) return [];
    const { plan = this.subject.plan, ...rest } = options;
    const { signal, deadline } = this.subject;
    try {
      const { workspace } = await this.checkOut(files.id, files);
      return await runChecks(plan, checks, { workspace, files, signal, deadline, ...rest });
    } catch (error) {
      return checks.map((check) => notRun(check, error));
    }
  }

  /** Runs a formatter in write mode, in a checkout that nothing else uses. Returns its folder. */
  async reformat(files: TreeReader, check: Check, paths: string[]): Promise<string> {
    const { plan, signal, deadline } = this.subject;
    const { workspace } = await this.checkOut(`${files.id} ${check.id}`, files);
    const changes = wholeFiles(paths);
    const [result] = await runChecks(plan, [check], {
      workspace,
      files,
      changes,
      fix: true,
      signal,
      deadline,
    });
    if (result?.status !== "passed") throw new Error(`${check.tool} could not format the files.`);
    return workspace.root;
  }

  async dispose(): Promise<void> {
    for (const checkout of await Promise.allSettled(this.checkouts.values())) {
      if (checkout.status === "fulfilled") await checkout.value.dispose();
    }
  }

  private checkOut(key: string, files: TreeReader): Promise<Prepared> {
    const { repository, plan, signal, deadline = Number.POSITIVE_INFINITY } = this.subject;
    if (signal?.aborted || Date.now() >= deadline) throw new Error("The audit's time was up.");
    const checkout = this.checkouts.get(key) ?? prepareWorkspace(repository, files.id, plan);
    this.checkouts.set(key, checkout);
    return checkout;
  }
}

function wholeFiles(paths: string[]): Map<string, LineRange[]> {
  return new Map(paths.map((path) => [path, [{ from: 1, to: Number.POSITIVE_INFINITY }]]));
}

function notRun({ id, gate, tool, project }: Check, error: unknown): CheckResult {
  const summary = messageOf(error);
  return {
    id,
    gate,
    tool,
    project,
    status: "error",
    cause: "crashed",
    summary,
    findings: [],
    durationMs: 0,
  };
}
