export type { AuditRecord, CheckedClaim, Denial, Finding, Verdict } from "./record.ts";
