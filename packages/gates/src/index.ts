export type { Check, PlannedGate, Project } from "./plan.ts";
export {
  type CheckResult,
  type GateFinding,
  type GateResult,
  type GateStatus,
  gateResultSchema,
  type TestCase,
} from "./results.ts";
