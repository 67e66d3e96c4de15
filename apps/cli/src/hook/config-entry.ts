// A bundle of its own: the schemas are loaded only when the config has changed, or for an audit.
import { UsageError } from "@agent-hooks/protocol";
import { parseConfig } from "../config/index.ts";
import type { GuardsConfig } from "../guard/policy.ts";
import { salvageConfig } from "../guard/salvage-config.ts";

export { policyOf } from "../config/index.ts";

/** With a fault, `config` is what could be read all the same. */
export function checkConfig(
  bytes: Uint8Array,
  lastGood?: GuardsConfig,
): { config?: GuardsConfig; fault?: string } {
  try {
    const { guards, handbook, agents, mutation } = parseConfig(bytes);
    return { config: { guards, handbook, agents, mutation } };
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return { config: salvageConfig(bytes, lastGood), fault: error.message };
  }
}
