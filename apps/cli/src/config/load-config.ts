import { UsageError } from "@agent-hooks/protocol";
import { parseSettings } from "@agent-hooks/protocol/settings-file";
import type { TreeReader } from "@agent-hooks/snapshot";
import { CONFIG_FILE, readConfigFile } from "./config-file.ts";
import { type Config, configSchema } from "./schema.ts";

/** The config on the disk, or an empty one. Throws a `UsageError` for a faulty one. */
export function loadConfig(root: string): Config {
  const bytes = readConfigFile(root);
  return bytes ? parseConfig(bytes) : {};
}

export function parseConfig(bytes: Uint8Array): Config {
  return parseSettings(bytes, configSchema, CONFIG_FILE);
}

/** The config as a tree has it. An audit reads the baseline's, which the agent cannot rewrite. */
export async function policyOf(baseline: TreeReader): Promise<Config> {
  const bytes = await baseline.readBytes(CONFIG_FILE);
  if (bytes) return parseConfig(bytes);
  if (!baseline.has(CONFIG_FILE)) return {};
  throw new UsageError(
    `${CONFIG_FILE} is a link to a file that git does not hold, so an audit cannot tell whether ` +
      "it changed. Replace the link with the file.",
  );
}
