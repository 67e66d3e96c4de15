export { auditPolicySchema } from "./policy-schema.ts";
export type { AuditRecord, CheckedClaim, Denial, Finding, Verdict } from "./record.ts";
