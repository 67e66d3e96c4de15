import { createRequire } from "node:module";
import type { Options } from "tsup";

type EsbuildPlugin = NonNullable<Options["esbuildPlugins"]>[number];

const NAMESPACE = "builtin";
const LATE = "late-builtin";

/**
 * For each module that imports `node:path`, a CommonJS bundle copies all its exports at start-up,
 * which adds up to milliseconds. This gives all importers one module, which copies only what is used.
 */
export const sharedBuiltinsPlugin: EsbuildPlugin = {
  name: "shared-builtins",
  setup(bundler) {
    bundler.onResolve({ filter: /^(node:)?(fs|os|path|vm)$/ }, ({ path, kind }) => {
      const namespace = { "import-statement": NAMESPACE, "dynamic-import": LATE }[kind as string];
      return namespace ? { path: path.replace("node:", ""), namespace } : undefined;
    });
    // A bundle that is loaded with its compiled code has no `import()`.
    bundler.onLoad({ filter: /./, namespace: LATE }, ({ path }) => ({
      contents: `module.exports = require("node:${path}");`,
    }));
    bundler.onLoad({ filter: /./, namespace: NAMESPACE }, ({ path }) => {
      const builtin = `require("node:${path}")`;
      const pure = (value: string): string => `/* @__PURE__ */ (() => ${value})()`;
      const exported = Object.entries(createRequire(import.meta.url)(`node:${path}`));
      const lines = [
        `export default ${pure(builtin)};`,
        ...exported.map(([name, value]) =>
          // Node starts without `os`, and most hooks never call it.
          path === "os" && typeof value === "function"
            ? `export const ${name} = (...args) => ${builtin}.${name}(...args);`
            : `export const ${name} = ${pure(`${builtin}.${name}`)};`,
        ),
      ];
      return { contents: lines.join("\n") };
    });
  },
};
