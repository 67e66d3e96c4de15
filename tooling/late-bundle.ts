import type { Options } from "tsup";

type EsbuildPlugin = NonNullable<Options["esbuildPlugins"]>[number];

const NAMESPACE = "late-bundle";

/**
 * esbuild splits no CommonJS, so a module that is imported late would still be parsed at start-up.
 * This makes `import("./NAME.ts")` load `NAME.cjs`, which must be an entry of its own.
 */
export function lateBundlePlugin(name: string): EsbuildPlugin {
  return {
    name: NAMESPACE,
    setup(bundler) {
      bundler.onResolve({ filter: new RegExp(`^\\./${name}\\.ts$`) }, ({ kind }) =>
        kind === "dynamic-import" ? { path: name, namespace: NAMESPACE } : undefined,
      );
      bundler.onLoad({ filter: /./, namespace: NAMESPACE }, () => ({
        contents: `module.exports = require("./${name}.cjs");`,
      }));
    },
  };
}
