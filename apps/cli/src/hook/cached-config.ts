import fs from "node:fs";
import path from "node:path";
import { locateRepository } from "@agent-hooks/guards";
import { UsageError } from "@agent-hooks/protocol";
import manifest from "../../package.json" with { type: "json" };
import { readConfigFile } from "../config/config-file.ts";
import type { GuardsConfig } from "../guard/policy.ts";
import { writeWhole } from "../write-whole.ts";

/**
 * The guards' part of the config. Loading the schemas takes as long as all the rest of a hook, so
 * the result is kept in the store, for exactly these bytes and this release.
 */
export function cachedConfig(root: string): GuardsConfig {
  const bytes = readConfigFile(root);
  if (!bytes) return {};
  const commonDir = locateRepository(root)?.commonDir;
  const file = commonDir && path.join(commonDir, "agent-hooks/guards-config.json");
  const key = `${manifest.version}\n${bytes.toString("latin1")}`;
  const cached = file ? readCache(file) : undefined;
  if (cached?.key === key && cached.config) return cached.config;

  const { checkConfig }: typeof import("./config-entry.ts") = require("./config.cjs");
  const checked = checkConfig(bytes);
  if ("fault" in checked) throw new UsageError(checked.fault);
  if (file) writeWhole(file, () => JSON.stringify({ key, config: checked.config }));
  return checked.config;
}

function readCache(file: string): { key?: string; config?: GuardsConfig } | undefined {
  try {
    return JSON.parse(fs.readFileSync(file, "utf8"));
  } catch {
    return undefined;
  }
}
