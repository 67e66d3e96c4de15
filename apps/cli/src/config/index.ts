export { CONFIG_FILE } from "./config-file.ts";
export { loadConfig, parseConfig, policyOf } from "./load-config.ts";
export { type Config, configSchema } from "./schema.ts";
