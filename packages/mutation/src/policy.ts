// Loaded with the config file before every guarded command: import nothing here but zod.
import * as z from "zod/mini";

const described = <Schema extends z.ZodMiniType>(
  schema: Schema,
  description: string,
): z.ZodMiniOptional<Schema> => z.optional(schema).check(z.describe(description));

const seconds = z.number().check(z.positive());

/** The `mutation` key of the config file. */
export const mutationPolicySchema = z.strictObject({
  exclude: described(
    z.array(z.string().check(z.minLength(1))),
    "Globs of source files that are mutated only when they are named on the command line.",
  ),
  run: described(
    z.string().check(z.regex(/\S/, "expected a shell command")),
    "A shell command that runs the tests, in place of the detected runner. Much slower.",
  ),
  workers: described(
    z.int().check(z.positive()),
    "How many mutants are tested side by side. Default: up to 8, or 1 for tests that use ports.",
  ),
  afterTests: described(
    z.boolean(),
    "Run mutation testing once an agent's tests pass, and hand it the survivors. Default: false.",
  ),
  afterTestsBudget: described(
    seconds,
    "Seconds that the run after the tests may take. Default: 20.",
  ),
});

export type MutationPolicy = z.infer<typeof mutationPolicySchema>;
