/**
 * A hook's answer. There is no `allow`: it would skip the user's own permission prompt.
 * `reason` and `context` go to the agent; `notice` goes to the user.
 */
export type Decision =
  | { kind: "pass"; context?: string; notice?: string }
  /** Before a tool call: a person decides. */
  | { kind: "ask"; reason: string; notice?: string }
  /** Refuses a tool call or a settings change. */
  | { kind: "deny"; reason: string; notice?: string }
  /** At a stop: the agent must go on. */
  | { kind: "block"; reason: string; notice?: string };
