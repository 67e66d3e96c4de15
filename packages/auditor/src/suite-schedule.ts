import type { Subject } from "@agent-hooks/exam";
import { type Check, type CheckResult, settingsOf } from "@agent-hooks/gates";
import type { Finding } from "./record.ts";
import type { SuiteTimings } from "./store/timings.ts";

/** A suite this short is run whole at once: running part of it first would only add time. */
const SHORT_SHARE = 0.25;
/** Suites vary from run to run, and the audit has work left after them. */
const MARGIN = 1.15;

/** A suite that takes this many times its usual time is more likely stuck than slow. */
const STUCK_FACTOR = 4;

/** How the whole suite stands to the time that is left, as far as earlier runs tell. */
type SuiteFit = "short" | "may-fit" | "too-long";

export function fitOfSuite(checks: Check[], timings: SuiteTimings, remainingMs: number): SuiteFit {
  const known = checks.filter(({ gate }) => gate === "tests").map(({ id }) => timings[id]);
  const total = known.reduce((sum, timing) => sum + (timing?.ms ?? 0), 0);
  const wasCutShort = known.some((timing) => timing?.atLeast);
  // A run that was cut short had most of the budget, and an unknown time still to go.
  if (total * (wasCutShort ? 2 : MARGIN) > remainingMs) return "too-long";
  const isMeasured = !wasCutShort && !known.includes(undefined);
  return isMeasured && total <= remainingMs * SHORT_SHARE ? "short" : "may-fit";
}

/** Whether the suite would still end in time if other runs beside it halved its speed. */
export function leavesRoom(
  { checks, plan, deadline = Infinity }: Subject,
  timings: SuiteTimings,
): boolean {
  const { timeout = Infinity } = settingsOf(plan.policy, "tests");
  const leftMs = Math.min(deadline - Date.now(), timeout * 1000);
  return fitOfSuite(checks, timings, leftMs / 2) !== "too-long";
}

/** Unlike a long suite, one that hangs is something that the agent can mend. */
export function findHangs(results: CheckResult[], timings: SuiteTimings): Finding[] {
  return results.flatMap(({ id, gate, cause, durationMs, command }): Finding[] => {
    const usual = timings[id];
    if (cause !== "deadline" || !usual || usual.atLeast || durationMs < usual.ms * STUCK_FACTOR)
      return [];
    const [before, now] = [usual.ms, durationMs].map((ms) => `${Math.ceil(ms / 1000)} s`);
    const reproduce = command ? ` Reproduce: ${command}` : "";
    const message = `The tests last took ${before}, and had not ended after ${now}. Look for an endless loop or wait.${reproduce}`;
    return [{ kind: "tests-hang", effect: "unverified", gate, message, mendable: true }];
  });
}
