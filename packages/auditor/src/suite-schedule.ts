import type { Check } from "@agent-hooks/gates";
import type { SuiteTimings } from "./store/timings.ts";

/** A suite this short is run whole at once: running part of it first would only add time. */
const SHORT_SHARE = 0.25;
/** Suites vary from run to run, and the audit has work left after them. */
const MARGIN = 1.15;

/** How the whole suite stands to the time that is left, as far as earlier runs tell. */
export type SuiteFit = "short" | "may-fit" | "too-long";

export function fitOfSuite(checks: Check[], timings: SuiteTimings, remainingMs: number): SuiteFit {
  const known = checks.filter(({ gate }) => gate === "tests").map(({ id }) => timings[id]);
  const total = known.reduce((sum, timing) => sum + (timing?.ms ?? 0), 0);
  const wasCutShort = known.some((timing) => timing?.atLeast);
  // A run that was cut short had most of the budget, and an unknown time still to go.
  if (total * (wasCutShort ? 2 : MARGIN) > remainingMs) return "too-long";
  const isMeasured = !wasCutShort && !known.includes(undefined);
  return isMeasured && total <= remainingMs * SHORT_SHARE ? "short" : "may-fit";
}
