import * as z from "zod/mini";

/** The keys that only the `coverage` gate has. */
export const coverageKeys = {
  minChanged: z
    .optional(z.number().check(z.gte(0), z.lte(100)))
    .check(z.describe("The percentage of changed lines that tests must run. Default: 80.")),
};
