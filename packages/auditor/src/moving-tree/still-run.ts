import type { ScratchRuns, Subject } from "@agent-hooks/exam";
import { isBlocking, resultOf } from "@agent-hooks/exam";
import type { CheckResult } from "@agent-hooks/gates";
import type { AuditedTree } from "../audited-tree.ts";
import type { Finding } from "../record.ts";
import { AUDITED, judgedLines, runSubject } from "../run-subject.ts";
import { listed } from "../wording.ts";
import { describeUnknownTree, findTreeChange } from "./tree-change.ts";
import { watchWrites } from "./watch-writes.ts";

interface LiveRun {
  results: CheckResult[];
  /** Why the results may be of another tree. */
  moved?: Finding;
}

/**
 * Runs the gates in the live tree. A file that was rewritten to the same content may have been
 * different in between, so the results are then checked in a copy, which no other writer knows of.
 */
export async function runOnStillTree(
  subject: Subject,
  tree: AuditedTree,
  scratch: ScratchRuns,
): Promise<LiveRun> {
  const first = await watchedRun(subject, tree);
  if (first.moved || first.written.length === 0) return first;
  const copy = await runInCopy(subject, first.results, scratch);
  if (copy.agrees) return first;

  // Some suites pass in no copy. It has still shown which files the gates themselves write.
  const second = await watchedRun(subject, tree);
  const foreign = second.written.filter((file) => !copy.written.includes(file));
  if (second.moved || foreign.length === 0) return second;
  const message = `Files were being written while the gates ran: ${listed(foreign)}. Audit again when nothing else is editing.`;
  return {
    results: second.results,
    moved: { kind: "tree-changed", effect: "unverified", message, file: foreign[0] },
  };
}

async function watchedRun(
  subject: Subject,
  tree: AuditedTree,
): Promise<LiveRun & { written: string[] }> {
  const { repository } = subject;
  const { value, written } = await watchWrites(repository.root, subject, async () => {
    const results = await runSubject(subject);
    const [change] = await Promise.allSettled([findTreeChange(repository, tree)]);
    return { results, change };
  });
  const { results, change } = value;
  if (change.status === "fulfilled") return { results, written, moved: change.value };
  const restorable = written.filter((file) => subject.tree.has(file));
  const moved = await describeUnknownTree(repository, tree, restorable, change.reason);
  return { results, written, moved };
}

async function runInCopy(
  subject: Subject,
  live: CheckResult[],
  scratch: ScratchRuns,
): Promise<{ agrees: boolean; written: string[] }> {
  // The others cannot add to a green.
  const deciding = live.filter(
    ({ gate, status, partial }) => isBlocking(subject, gate) && status !== "error" && !partial,
  );
  const checks = subject.checks.filter((check) => resultOf(deciding, check));
  const folder = await scratch.folderOf(subject.tree).catch(() => undefined);
  if (folder === undefined) return { agrees: false, written: [] };

  const { value: results, written } = await watchWrites(folder, subject, () =>
    scratch.run(subject.tree, checks, { changes: judgedLines(subject), tests: AUDITED }),
  );
  return {
    agrees: deciding.every((result) => isAlike(result, resultOf(results, result))),
    written,
  };
}

function isAlike(live: CheckResult, copy: CheckResult | undefined): boolean {
  return live.status === copy?.status && live.findings.length === copy.findings.length;
}
