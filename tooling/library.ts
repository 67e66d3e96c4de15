import type { Options } from "tsup";
import { embedPlugin } from "./embed.ts";

/** The build of a published library: typed ESM, with its dependencies left as imports. */
export function library(options: Options = {}): Options {
  return {
    entry: ["src/index.ts"],
    format: "esm",
    target: "node20",
    clean: true,
    removeNodeProtocol: false,
    dts: { compilerOptions: { ignoreDeprecations: "6.0" } },
    esbuildPlugins: [embedPlugin],
    ...options,
  };
}
