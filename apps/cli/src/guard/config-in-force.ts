import fs from "node:fs";
import path from "node:path";
import { locateRepository } from "@agent-hooks/guards";
import { UsageError } from "@agent-hooks/protocol";
import manifest from "../../package.json" with { type: "json" };
import { readConfigFile } from "../config/config-file.ts";
import type { checkConfig } from "../hook/config-entry.ts";
import type { GuardsConfig } from "./policy.ts";

export interface ConfigInForce {
  config: GuardsConfig;
  /** For the user: what is wrong with the file, and what the guards go by until it is mended. */
  problem?: string;
}

/** The hook's process loads each of these only when it is needed. */
interface SlowParts {
  check: typeof checkConfig;
  /** Never throws. */
  write(file: string, content: () => string): void;
}

/** Builds from git share one version, so the key also names what is kept. */
const KEPT_PARTS = "guards handbook agents mutation";

const NOTHING_KNOWN: GuardsConfig = {
  guards: { deny: [{ command: "*", reason: "It stands in for the rules that cannot be read." }] },
};

/**
 * The guards' part of the config. Loading the schemas takes as long as all the rest of a hook, so
 * the result is kept, for exactly these bytes and this release. It is also the last good config.
 */
export function configInForce(root: string, { check, write }: SlowParts): ConfigInForce {
  let bytes: Buffer | undefined;
  let unreadable: string | undefined;
  try {
    bytes = readConfigFile(root);
    if (!bytes) return { config: {} };
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    unreadable = error.message;
  }
  const gitDir = locateRepository(root)?.gitDir;
  const file = gitDir && path.join(gitDir, "agent-hooks/guards-config.json");
  const key = `${manifest.version} ${KEPT_PARTS}\n${bytes?.toString("latin1")}`;
  const { key: lastKey, config: lastGood } = file ? readCache(file) : {};
  if (lastKey === key && lastGood) return { config: lastGood };

  const { config, fault } = bytes ? check(bytes, lastGood) : { fault: unreadable };
  if (config && fault === undefined) {
    if (file) write(file, () => JSON.stringify({ key, config }));
    return { config };
  }
  const until = (stance: string): string =>
    `agent-hooks: until the user mends the config, ${stance}.\n${fault}`;
  if (config) return { config, problem: until("the guards keep what can be read of it") };
  if (lastGood) return { config: lastGood, problem: until("the guards keep the last good one") };
  return { config: NOTHING_KNOWN, problem: until("every command is denied") };
}

function readCache(file: string): { key?: string; config?: GuardsConfig } {
  try {
    return Object(JSON.parse(fs.readFileSync(file, "utf8")));
  } catch {
    return {};
  }
}
