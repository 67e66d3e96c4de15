const GUARDS = ["git", "install", "handbook", "protect"];
const HOOKS = [...GUARDS, "audit"];
const EVERYTHING = ["all", "1", "true"];
const NOTHING = ["", "0", "false"];

/** What AGENT_HOOKS_DISABLE asks for. */
export interface Switches {
  disabled: ReadonlySet<string>;
  /** Nothing is left to check before a tool call. */
  guardsAreOff: boolean;
  /** Words that name no hook, and so switch nothing off. */
  unknown: string[];
}

export function readSwitches(value = process.env.AGENT_HOOKS_DISABLE ?? ""): Switches {
  const words = value.toLowerCase().split(/[\s,]+/);
  const isAll = words.some((word) => EVERYTHING.includes(word));
  const known = [...HOOKS, ...EVERYTHING, ...NOTHING];
  const disabled = new Set(HOOKS.filter((hook) => isAll || words.includes(hook)));
  return {
    disabled,
    guardsAreOff: GUARDS.every((hook) => disabled.has(hook)),
    unknown: words.filter((word) => !known.includes(word)),
  };
}

/** The audit is left out at a stop, where it speaks for itself. */
export function disabledNotice({ disabled }: Switches, atStop: boolean): string | undefined {
  const hooks = [...disabled].filter((hook) => !atStop || hook !== "audit");
  if (hooks.length === 0) return undefined;
  return `agent-hooks: disabled by AGENT_HOOKS_DISABLE: ${hooks.join(", ")}.`;
}

export function unknownNotice({ unknown }: Switches): string | undefined {
  if (unknown.length === 0) return undefined;
  const words = unknown.map((word) => JSON.stringify(word)).join(", ");
  return (
    `agent-hooks: AGENT_HOOKS_DISABLE holds ${words}, which switches nothing off. ` +
    `It takes all, or a comma list of ${HOOKS.join(", ")}.`
  );
}
