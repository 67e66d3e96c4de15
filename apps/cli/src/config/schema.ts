import { auditPolicySchema } from "@agent-hooks/auditor";
import { gatesPolicySchema } from "@agent-hooks/gates";
import { guardsPolicySchema, handbookPolicySchema } from "@agent-hooks/guards";
import { mutationPolicySchema } from "@agent-hooks/mutation";
import * as z from "zod/mini";

function section<Schema extends z.ZodMiniType>(
  schema: Schema,
  description: string,
): z.ZodMiniOptional<Schema> {
  return z.optional(schema).check(z.describe(description));
}

/** All of agent-hooks.config.json. Each library owns its own key. */
export const configSchema = z.strictObject({
  $schema: section(z.string(), "Where an editor finds this file's JSON Schema."),
  guards: section(guardsPolicySchema, "What an agent may do with git and with package managers."),
  handbook: section(handbookPolicySchema, "What an agent reads before it writes a document."),
  gates: section(
    gatesPolicySchema,
    "The checks of an audit. Tools are detected; any name that is not built in is a custom gate.",
  ),
  audit: section(auditPolicySchema, "How the audit behaves when an agent stops."),
  mutation: section(mutationPolicySchema, "Mutation testing of the changed lines."),
  agents: section(
    z.record(z.string(), z.strictObject({ guards: z.optional(guardsPolicySchema) })),
    "Guards for one type of agent, laid over the project's. `main` is the agent that has no type.",
  ),
});

export type Config = z.infer<typeof configSchema>;
