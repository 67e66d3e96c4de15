import { type GuardOptions, type HandbookPolicy, mergePolicies } from "@agent-hooks/guards";
import type { Config } from "../config/index.ts";

/** What the hooks around a tool call go by. */
export interface GuardsConfig extends Pick<Config, "guards" | "handbook" | "agents"> {
  mutation?: { afterTests?: boolean };
}

export interface AgentPolicy {
  guards: GuardOptions;
  handbook: HandbookPolicy | undefined;
}

/** The rules for one type of agent, less the hooks that AGENT_HOOKS_DISABLE names. */
export function policyFor(
  config: GuardsConfig,
  agentType: string | undefined,
  disabled: ReadonlySet<string>,
): AgentPolicy {
  const name = agentType || "main";
  // A plugin's agent is called `plugin:name`.
  const own = config.agents?.[name] ?? config.agents?.[name.slice(name.lastIndexOf(":") + 1)];
  const merged = mergePolicies(config.guards, own?.guards);
  return {
    guards: {
      ...merged,
      git: disabled.has("git") ? "off" : merged.git,
      install: disabled.has("install") ? "off" : merged.install,
      protect: !disabled.has("protect"),
    },
    handbook: disabled.has("handbook") ? false : config.handbook,
  };
}
