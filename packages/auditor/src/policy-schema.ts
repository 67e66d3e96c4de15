import * as z from "zod/mini";

/** The config's `audit` key. Kept apart, because the hooks before a tool call load it too. */
export const auditPolicySchema = z.strictObject({
  maxBlocks: z
    .optional(z.int().check(z.minimum(0)))
    .check(z.describe("How often an agent is sent back for one human prompt. Default: 5.")),
  skipAgents: z
    .optional(z.array(z.string()))
    .check(z.describe('Agents that change no code, and are not audited. Default: ["researcher"].')),
  stopBudget: z
    .optional(z.number().check(z.positive()))
    .check(z.describe("Seconds that the audit may take at a stop. Default: 120.")),
});

export type AuditPolicy = z.infer<typeof auditPolicySchema>;

export const DEFAULT_AUDIT_POLICY: Required<AuditPolicy> = {
  maxBlocks: 5,
  skipAgents: ["researcher"],
  stopBudget: 120,
};
