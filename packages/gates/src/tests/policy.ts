import * as z from "zod/mini";

/** The keys that only the `tests` gate has. */
export const testsKeys = {
  flaky: z
    .optional(z.array(z.string().check(z.minLength(1))))
    .check(z.describe("Tests that may pass on a second try: ids or files, with `*` for any text.")),
};
