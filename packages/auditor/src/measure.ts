import { type CheckResult, summariseGates } from "@agent-hooks/gates";
import type { AuditedTree } from "./audited-tree.ts";
import type { Subject } from "./evidence.ts";
import { examine } from "./exam/examine.ts";
import type { Finding, Measurement } from "./record.ts";
import { runSubject } from "./run-subject.ts";
import { readTimings } from "./store/timings.ts";
import { findHangs } from "./suite-schedule.ts";
import { findTreeChange, watchWrites } from "./tree-watch.ts";
import { excuseInherited, missingProof } from "./verdict.ts";
import { listed } from "./wording.ts";

const INTERRUPTED: Finding = {
  kind: "interrupted",
  effect: "unverified",
  message: "The audit was interrupted.",
};

/** Steps 2 to 5 of an audit: runs the gates, and proves that they saw this tree and no other. */
export async function measure(subject: Subject, tree: AuditedTree): Promise<Measurement> {
  const live = await runOnStillTree(subject, tree);
  const examined = await examine({ ...subject, results: live.results });

  const { plan, signal } = subject;
  const gates = excuseInherited(summariseGates(plan, examined.results), plan.gates);
  const findings = [
    ...(signal?.aborted ? [INTERRUPTED] : []),
    ...live.findings,
    ...examined.findings,
    ...findHangs(live.results, readTimings(subject.repository)),
    ...missingProof(gates, plan.gates),
  ];
  return { gates, findings };
}

interface LiveRun {
  results: CheckResult[];
  findings: Finding[];
}

/**
 * Code that was rewritten to the same content may have been different in between, so the gates run
 * once more. What is rewritten both times is their own doing, such as generated code.
 */
async function runOnStillTree(subject: Subject, tree: AuditedTree): Promise<LiveRun> {
  const first = await watchedRun(subject, tree);
  if (first.findings.length > 0 || first.written.length === 0) return first;

  const second = await watchedRun(subject, tree);
  const unexplained = second.written.filter((file) => !first.written.includes(file));
  if (second.findings.length > 0 || unexplained.length === 0) return second;
  const finding: Finding = {
    kind: "tree-changed",
    effect: "unverified",
    message: `Code was being written while the gates ran: ${listed(unexplained)}. Audit again when nothing else is editing.`,
    file: unexplained[0],
  };
  return { results: second.results, findings: [finding] };
}

async function watchedRun(
  subject: Subject,
  tree: AuditedTree,
): Promise<LiveRun & { written: string[] }> {
  const listWritten = watchWrites(subject.repository, subject.tree.paths);
  const results = await runSubject(subject);
  const change = await findTreeChange(subject.repository, tree);
  return { results, findings: change ? [change] : [], written: listWritten() };
}

/** Whether the same tree under the same conditions would give the same again. */
export function isRepeatable({ gates, findings }: Measurement): boolean {
  const couldNotCheck = gates.some(({ checks }) =>
    checks.some(
      ({ cause }) => cause === "interrupted" || cause === "deadline" || cause === "crashed",
    ),
  );
  const isAccident = ({ kind, effect }: Finding): boolean =>
    effect === "unverified" && kind !== "tests-partial" && kind !== "no-tests";
  return !couldNotCheck && !findings.some(isAccident);
}
