// What the guards can still take from a faulty config. A fault may tighten them, and never loosens.
import { guardsPolicySchema, handbookPolicySchema } from "@agent-hooks/guards";
import { decodeText, readJsonc } from "@agent-hooks/protocol/settings-file";
import { CONFIG_FILE, configSchema } from "../config/index.ts";
import type { GuardsConfig } from "./policy.ts";

type Policy = NonNullable<GuardsConfig["guards"]>;

const STRICTEST: Policy = { git: "read-only", install: "deny" };

/** Undefined where not even the file's outline can be read. */
export function salvageConfig(
  bytes: Uint8Array,
  lastGood: GuardsConfig = {},
): GuardsConfig | undefined {
  const data = outlineOf(bytes);
  if (!data) return undefined;
  const { guards = {}, agents = {}, handbook, ...others } = data;
  const byAgent = Object.entries(isObject(agents) ? agents : {});
  // Rules that stand in the wrong place, or under a misspelt key, could be meant for any agent.
  const strays = [
    ...Object.entries(others).filter(holdsRules),
    ...(isObject(agents) ? [] : [["agents", agents]]),
  ].map(([, value]) => value);
  const salvage = (policy: unknown, old?: Policy): Policy =>
    strays.length > 0
      ? { ...salvagePolicy(policy, old, strays), ...STRICTEST }
      : salvagePolicy(policy, old, []);

  const names = strays.length > 0 ? Object.keys(lastGood.agents ?? {}) : [];
  const ofAgents = [...names.map((name) => [name, {}] as const), ...byAgent].map(
    ([name, agent]) => {
      // A key beside `guards` is a fault of that agent's policy.
      const { guards: own = {}, ...beside } = isObject(agent) ? agent : { guards: agent };
      const policy = isObject(own) && Object.keys(beside).length > 0 ? { ...own, beside } : own;
      return [name, { guards: salvage(policy, lastGood.agents?.[name]?.guards) }];
    },
  );
  return {
    guards: salvage(guards, lastGood.guards),
    agents: Object.fromEntries(ofAgents),
    handbook: handbookPolicySchema.safeParse(handbook).data ?? (handbook ? lastGood.handbook : {}),
    // So that the fault is told where mutation testing would have run.
    mutation: Object(others.mutation).afterTests ? { afterTests: true } : undefined,
  };
}

function outlineOf(bytes: Uint8Array): Record<string, unknown> | undefined {
  try {
    const { data } = readJsonc(decodeText(bytes), CONFIG_FILE, { commasMayBeMissing: true });
    return isObject(data) ? data : undefined;
  } catch {
    return undefined;
  }
}

function holdsRules([key, value]: [string, unknown]): boolean {
  if (configSchema.safeParse({ [key]: value }).success) return false;
  const keys = key in configSchema.shape ? /"guards":/ : /"(guards|git|install|deny)":/;
  return keys.test(JSON.stringify({ [key]: value }));
}

/**
 * Keeps each sound setting and each sound entry of a list. If anything else is left, it may have
 * been meant to forbid: its texts are denied as commands, as is what the last good config denied,
 * and a preset that is not soundly set is the strictest.
 */
function salvagePolicy(policy: unknown, old: Policy | undefined, strays: unknown[]): Policy {
  const isSound = (key: string, value: unknown): boolean =>
    guardsPolicySchema.safeParse({ [key]: value }).success;
  const sound: Record<string, unknown> = {};
  const faulty = isObject(policy) ? [...strays] : [...strays, policy];
  for (const [key, value] of Object.entries(isObject(policy) ? policy : {})) {
    if (Array.isArray(value) && isSound(key, [])) {
      sound[key] = value.filter((entry) => isSound(key, [entry]));
      faulty.push(...value.filter((entry) => !isSound(key, [entry])));
    } else if (isSound(key, value)) sound[key] = value;
    else faulty.push(value);
  }
  const kept = guardsPolicySchema.parse(sound);
  if (faulty.length === 0) return kept;
  const deny = [...(kept.deny ?? []), ...(old?.deny ?? []), ...textsIn(faulty)];
  // What is left may have been meant to protect a branch.
  return { ...STRICTEST, ...kept, ...(kept.git === "branch" && { git: STRICTEST.git }), deny };
}

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return value.trim() ? [value] : [];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
