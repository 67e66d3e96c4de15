import type { Decision, HookEvent } from "@agent-hooks/protocol";
import { loadConfig } from "../config/load-config.ts";
import { runGuards } from "./guard-event.ts";
import type { GuardsConfig } from "./policy.ts";

interface Options {
  /** Default: the config file of the event's project. */
  config?: GuardsConfig;
  disabled?: ReadonlySet<string>;
}

/** `runGuards` for a long-lived process, which can afford to load the config's schemas. */
export function guardEvent(
  event: HookEvent,
  { config, disabled = new Set() }: Options = {},
): Decision {
  return runGuards(event, { readConfig: config ? () => config : loadConfig, disabled });
}
