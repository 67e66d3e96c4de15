import type { Decision } from "@agent-hooks/protocol";
import type { AuditOptions } from "../audit.ts";
import type { AuditRecord } from "../record.ts";

export interface EventOptions
  extends Pick<AuditOptions, "policy" | "denials" | "signal" | "onProgress"> {
  /** The audit is switched off: a stop says so and records `unverified`. */
  disabled?: boolean;
}

export interface EventOutcome {
  decision: Decision;
  /** Set when a stop made one. */
  record?: AuditRecord;
}
