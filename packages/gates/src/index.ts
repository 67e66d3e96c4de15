export type { GateProgress, RunOptions, Workspace } from "./engine/options.ts";
export type { Check, GatePlan, PlannedGate, Project } from "./plan.ts";
export { type GatesPolicy, gatesPolicySchema } from "./policy.ts";
export {
  type CheckResult,
  type GateFinding,
  type GateResult,
  type GateStatus,
  gateResultSchema,
  type TestCase,
} from "./results.ts";
export type { TestOptions } from "./tests/options.ts";
