import { canSeal } from "@agent-hooks/exec";
import { adapterOf } from "../adapters/list.ts";
import type { Check, GatePlan } from "../plan.ts";
import { PREPARE } from "../policy.ts";

/** Whether it is worth giving `runChecks` the option `sealed` for these checks. */
export async function canRunSealed(plan: GatePlan, checks: Check[]): Promise<boolean> {
  // A build is a command line, and borrows what the live tree's build may still be writing.
  if (plan.checks.some(({ gate }) => gate === PREPARE)) return false;
  const isContained = (check: Check): boolean =>
    check.run === undefined && adapterOf(check)?.usualOrder?.(check) !== undefined;
  return checks.every(isContained) && canSeal();
}
