import type { CheckResult } from "@agent-hooks/gates";
import { findExamChanges } from "./classify/exam-changes.ts";
import type { PartedChange } from "./context.ts";
import type { Evidence, Subject } from "./evidence.ts";
import type { Finding } from "./finding.ts";
import { type HeadStart, whatHolds, workAhead } from "./head-start.ts";
import { JUDGES } from "./judges/list.ts";
import { noteProof } from "./judges/shown-fix.ts";
import { testsOf } from "./lookups.ts";
import { findNewTests } from "./new-tests/find-new-tests.ts";
import { labelInherited } from "./variants/label-inherited.ts";
import { type Proof, proveNewTests } from "./variants/old-code.ts";
import type { OldExam } from "./variants/old-exam.ts";
import { restoreOldExam } from "./variants/old-exam.ts";
import { resitOldExam } from "./variants/resit.ts";
import type { ScratchRuns } from "./variants/scratch-runs.ts";
import { withScratchRuns } from "./variants/scratch-runs.ts";

interface Examined {
  /** The evidence's results, with each failure labelled new or inherited. */
  results: CheckResult[];
  findings: Finding[];
  proof: Proof[];
}

/** For `examine`, while the gates run. Never rejects: what fails here is met again there. */
export function startExam(
  subject: Subject,
  scratch: ScratchRuns,
  { mayRun = true } = {},
): Promise<HeadStart | undefined> {
  return partChange({ ...subject, results: [] }, scratch)
    .then((change) => workAhead(change, mayRun))
    .catch(() => undefined);
}

/** Whether a green was earned, and whose fault a red is. */
export async function examine(
  evidence: Evidence,
  scratch: ScratchRuns,
  ahead?: HeadStart,
): Promise<Examined> {
  const change = await partChange(evidence, scratch);
  const known = whatHolds(ahead, change);
  const labelling = labelInherited(change);
  const newTests = findNewTests(change, change.roleOf, testsOf(change.results));
  const context = { ...change, resits: resitOldExam(change, known?.resits ?? []), newTests };
  const judging = JUDGES.map(async (judge) => known?.findings.get(judge) ?? judge(context));
  // Whatever goes wrong, no checkout is removed under a tool that still runs in it.
  await Promise.allSettled([labelling, context.resits, newTests, ...judging]);
  const findings = (await Promise.all(judging)).flat();
  // One tool can serve several gates, and then fails them all in the same words.
  const distinct = new Map(findings.map((one) => [[one.file, one.line, one.message].join(), one]));
  const results = await labelling;
  const proof = await proveNewTests(context, known?.proof);
  return { results, findings: [...distinct.values(), ...noteProof(proof)], proof };
}

/** The results, with each failure labelled new or inherited, and nothing else judged. */
export async function labelFailures(evidence: Evidence): Promise<CheckResult[]> {
  if (evidence.results.every(({ status }) => status !== "failed")) return evidence.results;
  return withScratchRuns(evidence, async (scratch) =>
    labelInherited(await partChange(evidence, scratch)),
  );
}

export async function partChange(evidence: Evidence, scratch: ScratchRuns): Promise<PartedChange> {
  const ran = evidence.results.flatMap(({ tests = [] }) => tests.flatMap(({ file }) => file ?? []));
  const { exam, roleOf } = await findExamChanges(evidence, evidence.checks, new Set(ran));
  let oldExam: Promise<OldExam> | undefined;
  return {
    ...evidence,
    scratch,
    exam,
    examFiles: new Set(exam.flatMap(({ path, isInline }) => (isInline ? [] : path))),
    roleOf,
    oldExam() {
      oldExam ??= restoreOldExam(evidence, exam);
      return oldExam;
    },
  };
}
