/** Past any of these a command is denied unread, so that reading always ends quickly. */
export const LIMITS = {
  characters: 2_000_000,
  /** Compound commands, substitutions, wrappers and scripts inside one another. */
  nesting: 64,
  /** Commands, counting each round of a loop. */
  steps: 10_000,
  /** Characters that expansions may produce in all. */
  expansion: 32_000_000,
  seconds: 5,
} as const;

export const TOO_DEEP = `it is nested more than ${LIMITS.nesting} levels deep`;

/** Its message completes "This command cannot be read: …". */
export class LimitError extends Error {
  override readonly name = "LimitError";
}
