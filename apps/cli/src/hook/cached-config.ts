import { type ConfigInForce, configInForce } from "../guard/config-in-force.ts";
import { writeWhole } from "../write-whole.ts";

type ConfigEntry = typeof import("./config-entry.ts");

const schemas = (): ConfigEntry => require("./config.cjs");

/** Most stops audit nothing, and so need no policy. */
export const latePolicyOf: ConfigEntry["policyOf"] = (baseline) => schemas().policyOf(baseline);

/** `configInForce` for the hook's process, which loads the schemas only for a changed config. */
export function cachedConfig(root: string): ConfigInForce {
  return configInForce(root, {
    check: (bytes, lastGood) => schemas().checkConfig(bytes, lastGood),
    write: writeWhole,
  });
}
