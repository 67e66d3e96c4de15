import type { Check, CheckResult } from "@agent-hooks/gates";
import { type Affected, findAffectedTests } from "../affected/affected-tests.ts";
import type { ExamChange } from "../classify/exam-changes.ts";
import type { PartedChange } from "../context.ts";
import type { Evidence } from "../evidence.ts";
import { isBlocking, resultOf } from "../lookups.ts";

/** A check that is to run on the new work under the old exam. */
export interface Sitting {
  check: Check;
  /** What the same check found under the new exam. */
  live: CheckResult;
  /** The changes to the exam that concern it. */
  causes: ExamChange[];
}

/** The checks that a change of exam concerns, and no others. */
export function findSittings(change: PartedChange): Sitting[] {
  return change.checks.flatMap((check): Sitting[] => {
    const causes = change.exam.filter(({ checks }) => checks.includes(check));
    const live = resultOf(change.results, check);
    return live && causes.length > 0 && canBeResat(check, change) ? [{ check, live, causes }] : [];
  });
}

/** The old tests that can be affected, which may be none. `undefined`: all must run. */
export async function findPartToResit(
  { check, live, causes }: Sitting,
  change: PartedChange,
): Promise<Affected | undefined> {
  if (check.gate !== "tests" || live.status === "error") return undefined;
  const affected = await findAffectedTests(causes, live, change);
  // Old tests that must follow moved code are not the ones that ran.
  return affected && (await change.oldExam()).whole.every((edit) => "from" in edit)
    ? affected
    : undefined;
}

/** A check that could not run has made the verdict `unverified` already. */
function canBeResat(check: Check, evidence: Evidence): boolean {
  const live = resultOf(evidence.results, check);
  if (!live || check.gate === "prepare" || !isBlocking(evidence, check.gate)) return false;
  // A check that the work brought has no old exam.
  if (evidence.newChecks.includes(check)) return false;
  if (live.partial && (check.gate !== "tests" || check.run)) return false;
  return live.status !== "error" || (live.cause === "no-proof" && !live.leaks);
}
