import fs from "node:fs";
import path from "node:path";
import type {
  Check,
  CheckResult,
  GatePlan,
  RunOptions,
  ScratchWorkspace,
} from "@agent-hooks/gates";
import { prepareWorkspace, runChecks } from "@agent-hooks/gates";
import type {
  LineRange,
  Repository,
  TemporaryFolder,
  TreeEdit,
  TreeReader,
} from "@agent-hooks/snapshot";
import { checkOutTree, createTemporaryFolder, editTree, openTree } from "@agent-hooks/snapshot";
import type { Subject } from "../evidence.ts";
import { isSuite } from "../lookups.ts";

interface ScratchOptions extends Pick<RunOptions, "changes" | "tests" | "deadline"> {
  plan?: GatePlan;
  /** Runs out of turn and sealed off, in a checkout of its own, until this aborts. */
  sealed?: AbortSignal;
}

/** Removes the checkouts once `use` has settled. */
export function withScratchRuns<T>(
  subject: Subject,
  use: (scratch: ScratchRuns) => Promise<T>,
): Promise<T> {
  const scratch = new ScratchRuns(subject);
  return use(scratch).finally(() => scratch.dispose());
}

/** Runs checks on other trees than the live one. A tree is checked out once, when first needed. */
export class ScratchRuns {
  private readonly subject: Subject;
  private readonly checkouts = new Map<string, Promise<ScratchWorkspace>>();
  /** The files of trees that nothing has yet run in. */
  private readonly written = new Map<string, Promise<TemporaryFolder | undefined>>();
  private readonly edited = new Map<string, Promise<string>>();
  /** By a tree with an overlay, the repository that can read it. */
  private readonly overlaid = new Map<string, Repository>();
  private readonly objectFolders: { dispose(): void }[] = [];
  private readonly sealedRuns: Promise<unknown>[] = [];
  private readonly ending = new AbortController();
  private lastSuite: Promise<unknown> = Promise.resolve();

  constructor(subject: Subject) {
    this.subject = subject;
  }

  get wasUsed(): boolean {
    return this.checkouts.size > 0;
  }

  /** The id of `tree` with these edits. */
  async edit(tree: string, edits: TreeEdit[]): Promise<string> {
    if (edits.length === 0) return tree;
    const key = JSON.stringify([tree, edits]);
    const edited = this.edited.get(key) ?? editTree(this.subject.repository, tree, edits);
    this.edited.set(key, edited);
    return edited;
  }

  /** Only the tree's own files: what a checkout borrows from the live tree, a gate may yet build. */
  writeAhead(tree: string): void {
    if (this.written.has(tree) || this.checkouts.has(tree)) return;
    this.written.set(
      tree,
      checkOutTree(this.subject.repository, tree).catch(() => undefined),
    );
  }

  /** An overlay's objects go into a folder of their own, so that they do not outlive these runs. */
  async open(tree: string, overlay?: TreeEdit[]): Promise<TreeReader> {
    const { repository } = this.subject;
    if (!overlay) return openTree(repository, tree);
    const objects = createTemporaryFolder("objects", repository.root);
    this.objectFolders.push(objects);
    fs.mkdirSync(path.join(objects.dir, "info"));
    fs.writeFileSync(path.join(objects.dir, "info/alternates"), repository.objectsDir);
    const apart = { ...repository, objectsDir: objects.dir };
    const overlaid = await editTree(apart, tree, overlay);
    this.overlaid.set(overlaid, apart);
    return openTree(apart, overlaid);
  }

  async folderOf(files: TreeReader): Promise<string> {
    return (await this.checkOut(files.id, files)).workspace.root;
  }

  /** Never rejects: a checkout that cannot be made gives each check an error. */
  async run(files: TreeReader, checks: Check[], options: ScratchOptions): Promise<CheckResult[]> {
    if (checks.length === 0) return [];
    const run = this.runIn(files, checks, options).catch((error: unknown) =>
      checks.map((check) => notRun(check, error)),
    );
    if (options.sealed) this.sealedRuns.push(run);
    return run;
  }

  /** Whether a sealed run of these files had other copies of the live tree's than it would get now. */
  async wasSealedTooSoon(files: TreeReader): Promise<boolean> {
    const checkout = await this.checkouts.get(sealedKey(files));
    return checkout?.isStale().catch(() => true) ?? true;
  }

  /** Gives the checkout of a sealed run that has ended to the runs in turn, unless they have one. */
  unseal(files: TreeReader): void {
    const checkout = this.checkouts.get(sealedKey(files));
    if (!checkout || this.checkouts.has(files.id)) return;
    this.checkouts.delete(sealedKey(files));
    this.checkouts.set(files.id, checkout);
  }

  /** Runs a formatter in write mode, in a checkout that nothing else uses. Returns its folder. */
  async reformat(files: TreeReader, check: Check, paths: string[]): Promise<string> {
    const { plan, signal, deadline } = this.subject;
    const { workspace } = await this.checkOut(`${files.id} ${check.id}`, files);
    // A formatter writes through a link, which can lead to the live tree.
    if (paths.some((file) => fs.lstatSync(path.join(workspace.root, file)).isSymbolicLink())) {
      throw new Error("A link cannot be formatted.");
    }
    const changes = wholeFiles(paths);
    const [result] = await runChecks(plan, [check], {
      unmasked: true,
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
    this.ending.abort();
    await Promise.all(this.sealedRuns);
    for (const checkout of await Promise.allSettled(this.checkouts.values())) {
      if (checkout.status === "fulfilled") checkout.value.dispose();
    }
    for (const folder of await Promise.all(this.written.values())) folder?.dispose();
    for (const folder of this.objectFolders) folder.dispose();
  }

  private async runIn(
    files: TreeReader,
    checks: Check[],
    { plan = this.subject.plan, deadline = this.subject.deadline, sealed, ...rest }: ScratchOptions,
  ): Promise<CheckResult[]> {
    const { signal, freshCaches } = this.subject;
    const { workspace } = await this.checkOut(sealed ? sealedKey(files) : files.id, files);
    const options = { workspace, files, signal, deadline, freshCaches, unmasked: true, ...rest };
    if (sealed) {
      const stop = AbortSignal.any([sealed, this.ending.signal, signal ?? []].flat());
      return runChecks(plan, checks, { ...options, sealed: true, signal: stop });
    }
    const start = (): Promise<CheckResult[]> => runChecks(plan, checks, options);
    return checks.some((check) => isSuite(check) || check.run) ? this.inTurn(start) : start();
  }

  /** Suites share ports and databases, so two at once would fail each other. */
  private inTurn<T>(start: () => Promise<T>): Promise<T> {
    const running = this.lastSuite.then(start);
    this.lastSuite = running.catch(() => undefined);
    return running;
  }

  private checkOut(key: string, files: TreeReader): Promise<ScratchWorkspace> {
    const { plan, signal, deadline = Number.POSITIVE_INFINITY } = this.subject;
    const repository = this.overlaid.get(files.id) ?? this.subject.repository;
    if (signal?.aborted || this.ending.signal.aborted || Date.now() >= deadline)
      throw new Error("The audit's time was up.");
    const written = this.written.get(key) ?? Promise.resolve(undefined);
    this.written.delete(key);
    const checkout =
      this.checkouts.get(key) ??
      written.then((folder) => prepareWorkspace(repository, files.id, plan, folder));
    this.checkouts.set(key, checkout);
    return checkout;
  }
}

function sealedKey({ id }: TreeReader): string {
  return `${id} sealed`;
}

function wholeFiles(paths: string[]): Map<string, LineRange[]> {
  return new Map(paths.map((file) => [file, [{ from: 1, to: Number.POSITIVE_INFINITY }]]));
}

function notRun({ id, gate, tool, project }: Check, error: unknown): CheckResult {
  const summary = error instanceof Error ? error.message : String(error);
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
