export type { MutationOptions, MutationProgress } from "./options.ts";
export type { Target } from "./plan/targets.ts";
/** @public */
export type { MutationPolicy } from "./policy.ts";
export { mutationPolicySchema } from "./policy.ts";
export { mergeReports } from "./report/merge.ts";
export { type MutationReport, mutationReportSchema } from "./report/report.ts";
export { type MutationSummary, type Survivor, summariseMutation } from "./report/summary.ts";
export { MutationSession, runMutation } from "./session.ts";
