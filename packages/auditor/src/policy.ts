import { type GatesPolicy, gatesPolicySchema } from "@agent-hooks/gates";
import { parseSettings } from "@agent-hooks/protocol/settings-file";
import type { TreeReader } from "@agent-hooks/snapshot";
import * as z from "zod/mini";
import { hashOf } from "./hash.ts";
import { type AuditPolicy, auditPolicySchema, DEFAULT_AUDIT_POLICY } from "./policy-schema.ts";

export const CONFIG_FILE = "agent-hooks.config.json";

/** The keys of the config file that the auditor reads. */
export interface Policy {
  gates?: GatesPolicy;
  audit?: AuditPolicy;
}

/** A policy, or how to read one from the baseline, where the agent cannot rewrite it. */
export type PolicySource = Policy | ((baseline: TreeReader) => Promise<Policy>);

export interface AppliedPolicy {
  gates: GatesPolicy | undefined;
  audit: Required<AuditPolicy>;
  hash: string;
  /** Its gates are not those of the baseline's config file. */
  isOther: boolean;
}

const policySchema = z.object({
  gates: z.optional(gatesPolicySchema),
  audit: z.optional(auditPolicySchema),
});

export async function resolvePolicy(
  source: PolicySource | undefined,
  baseline: TreeReader,
): Promise<AppliedPolicy> {
  const { gates, audit } = await readPolicy(source, baseline);
  const applied = { gates, audit: { ...DEFAULT_AUDIT_POLICY, ...audit } };
  const own = await readPolicy(undefined, baseline).catch(() => undefined);
  const isOther = own === undefined || hashOf(own.gates ?? {}) !== hashOf(gates ?? {});
  return { ...applied, hash: hashOf(applied), isOther };
}

async function readPolicy(source: PolicySource | undefined, baseline: TreeReader): Promise<Policy> {
  if (typeof source === "function") return source(baseline);
  if (source) {
    // A caller in plain JavaScript gets the same checks and messages as the config file.
    const text = JSON.stringify(source, null, 2);
    return parseSettings(Buffer.from(text), policySchema, "The `policy` option");
  }
  const bytes = await baseline.readBytes(CONFIG_FILE);
  return bytes ? parseSettings(bytes, policySchema, CONFIG_FILE) : {};
}
