import type { CheckResult } from "@agent-hooks/gates";
import type { AuditedTree } from "./audited-tree.ts";
import type { Subject } from "./evidence.ts";
import { measure } from "./measure.ts";
import type { Finding, Measurement } from "./record.ts";
import { readConditions } from "./store/conditions.ts";
import { findMeasurement, forgetMeasurements, saveMeasurement } from "./store/measurements.ts";
import { inTurn } from "./store/turns.ts";

const ACCIDENTS: CheckResult["cause"][] = ["interrupted", "deadline", "crashed"];

/** Trusts no earlier result, and leaves none that could contradict this one. */
export function measureAnew(subject: Subject, tree: AuditedTree): Promise<Measurement> {
  forgetMeasurements(subject.repository, tree.id);
  return inTurn(subject.repository, subject, () => measure(subject, tree));
}

export async function measureOrReuse(
  subject: Subject,
  tree: AuditedTree,
  policyHash: string,
): Promise<Measurement & { reused?: true }> {
  const earlier = findMeasurement(subject, await readConditions(subject, policyHash));
  if (earlier) return { ...earlier, reused: true };

  return inTurn(subject.repository, subject, async () => {
    const before = await readConditions(subject, policyHash);
    // Whoever had the turn before may have measured the same tree.
    const meanwhile = findMeasurement(subject, before);
    if (meanwhile) return { ...meanwhile, reused: true };

    const measurement = await measure(subject, tree);
    if (isRepeatable(measurement, subject)) {
      // What was installed while the gates ran is not what they were run with.
      const { ignoredFiles } = await readConditions(subject, policyHash);
      saveMeasurement(subject, { ...before, ignoredFiles }, measurement);
    }
    return measurement;
  });
}

/** Whether the same tree under the same conditions would give the same again. */
function isRepeatable({ gates, findings }: Measurement, { deadline }: Subject): boolean {
  // Out of time, an old failure is labelled new.
  if (deadline !== undefined && Date.now() >= deadline) return false;
  const checks = gates.flatMap((gate) => gate.checks);
  const isAccident = ({ kind, effect }: Finding): boolean =>
    effect === "unverified" && kind !== "tests-partial" && kind !== "no-tests";
  return !checks.some(({ cause }) => ACCIDENTS.includes(cause)) && !findings.some(isAccident);
}
