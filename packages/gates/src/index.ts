export { settingsOfTools, toolOf } from "./adapters/tool-settings.ts";
export { type CiOnlyCheck, findCiOnlyChecks } from "./ci/ci-only.ts";
export { findRemovedCiChecks } from "./ci/removed-checks.ts";
export { gatesByLanguage, type LanguageGates } from "./detect/gates-by-language.ts";
export { planGates } from "./detect/plan-gates.ts";
export { type SuggestedGate, suggestGates } from "./detect/suggest-gates.ts";
export { suggestPrepare } from "./detect/suggest-prepare.ts";
export { canRunSealed } from "./engine/can-run-sealed.ts";
export { environmentFingerprint } from "./engine/fingerprint.ts";
export { findMissingTools, findOptionalTools } from "./engine/missing-tools.ts";
export { type PlainRun, plainRunOf } from "./engine/plain-run.ts";
export { plannedCommand } from "./engine/planned-command.ts";
export { runChecks } from "./engine/run-checks.ts";
export { selectChecks } from "./engine/select-checks.ts";
export { summariseGates } from "./engine/summarise-gates.ts";
export { formatText, linterRejects } from "./engine/unsaved-text.ts";
export { inPaths } from "./files/filters.ts";
export type { Check, GatePlan, PlannedGate } from "./plan.ts";
export { type GatesPolicy, settingsOf } from "./policy.ts";
export { gatesPolicySchema } from "./policy-schema.ts";
export {
  type CheckResult,
  type GateFinding,
  type GateResult,
  type GateStatus,
  gateResultSchema,
  type TestCase,
} from "./results.ts";
export { prepareWorkspace, type ScratchWorkspace } from "./scratch/prepare-workspace.ts";
export { type Mask, maskFor } from "./secrets/mask.ts";
export { ecosystemOf, isAnyCode } from "./toolchains/ecosystems.ts";
export type { ToolSettings } from "./tools/adapter.ts";
export type { GateProgress, RunOptions, TestOptions } from "./tools/options.ts";
export { withoutRunDetails } from "./tools/run-details.ts";
export type { UntestedProject } from "./untested/describe-untested.ts";
export { findUnrunTests } from "./untested/unrun-tests.ts";
export { findUntestedCode, isTestCommand } from "./untested/untested-code.ts";
