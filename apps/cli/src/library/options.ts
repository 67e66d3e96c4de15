import type { AuditOptions } from "@agent-hooks/auditor";
import { checkSettings } from "@agent-hooks/protocol/settings-file";
import { type Config, configSchema } from "../config/index.ts";

export interface LibraryOptions extends Pick<AuditOptions, "onProgress"> {
  /** Takes the place of agent-hooks.config.json. Default: that file, if the project has one. */
  config?: Config;
}

/** A caller in plain JavaScript gets the same checks and messages as the config file. */
export function checkedConfig({ config }: LibraryOptions): Config | undefined {
  return config && checkSettings(config, configSchema, { fileName: "The `config` option" });
}
