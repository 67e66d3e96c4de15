export type { MutationOptions, MutationProgress } from "./options.ts";
export type { Target } from "./plan/targets.ts";
export { type MutationPolicy, mutationPolicySchema } from "./policy.ts";
export { mergeReports } from "./report/merge.ts";
export { type MutationReport, mutationReportSchema, type ReportedMutant } from "./report/report.ts";
export { type MutationSummary, type Survivor, summariseMutation } from "./report/summary.ts";
export { MutationSession, runMutation } from "./session.ts";
