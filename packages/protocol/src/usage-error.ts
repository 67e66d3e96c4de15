/** A mistake in what a person wrote. Its message names the cause and the fix, and needs no stack. */
export class UsageError extends Error {
  override readonly name = "UsageError";
}
