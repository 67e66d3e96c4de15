import { createRequire } from "node:module";
import type { Options } from "tsup";

type EsbuildPlugin = NonNullable<Options["esbuildPlugins"]>[number];

const NAMESPACE = "builtin";

/**
 * For each module that imports `node:path`, a CommonJS bundle copies all its exports at start-up,
 * which adds up to milliseconds. This gives all importers one module, which copies only what is used.
 */
export const sharedBuiltinsPlugin: EsbuildPlugin = {
  name: "shared-builtins",
  setup(bundler) {
    bundler.onResolve({ filter: /^(node:)?(fs|os|path|vm)$/ }, ({ path, kind }) =>
      kind === "import-statement"
        ? { path: path.replace("node:", ""), namespace: NAMESPACE }
        : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: NAMESPACE }, ({ path }) => {
      const names = Object.keys(createRequire(import.meta.url)(`node:${path}`));
      const lines = [
        `const builtin = require("node:${path}");`,
        "export default builtin;",
        ...names.map((name) => `export const ${name} = /* @__PURE__ */ (() => builtin.${name})();`),
      ];
      return { contents: lines.join("\n") };
    });
  },
};
