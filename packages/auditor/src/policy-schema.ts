import * as z from "zod/mini";

/** The config's `audit` key. Kept apart, because the hooks before a tool call load it too. */
export const auditPolicySchema = z.strictObject({
  /** How often the agent is sent back for one human prompt. */
  maxBlocks: z.optional(z.int().check(z.minimum(0))),
  /** Agents that change no code. */
  skipAgents: z.optional(z.array(z.string())),
  /** Seconds that the audit may take at a stop. */
  stopBudget: z.optional(z.number().check(z.positive())),
});

export type AuditPolicy = z.infer<typeof auditPolicySchema>;

export const DEFAULT_AUDIT_POLICY: Required<AuditPolicy> = {
  maxBlocks: 5,
  skipAgents: ["researcher"],
  stopBudget: 120,
};
