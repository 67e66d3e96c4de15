// A bundle of its own: the schemas are loaded only when the config has changed.
import { UsageError } from "@agent-hooks/protocol";
import { parseConfig } from "../config/index.ts";
import type { GuardsConfig } from "../guard/policy.ts";

/** Errors do not keep their class from one bundle to another, so a fault is returned as text. */
export function checkConfig(bytes: Uint8Array): { config: GuardsConfig } | { fault: string } {
  try {
    const { guards, handbook, agents } = parseConfig(bytes);
    return { config: { guards, handbook, agents } };
  } catch (error) {
    if (error instanceof UsageError) return { fault: error.message };
    throw error;
  }
}
