import { defineConfig } from "tsup";
import { asciiOnlyPlugin } from "../../tooling/ascii-only.ts";
import { embedPlugin } from "../../tooling/embed.ts";
import { lateBundlePlugin, parserBundles } from "../../tooling/late-bundle.ts";
import { lazyFunctionsPlugin } from "../../tooling/lazy-functions.ts";
import { noticesPlugin } from "../../tooling/notices.ts";
import { sharedBuiltinsPlugin } from "../../tooling/shared-builtins.ts";

/**
 * The command, as a folder that needs nothing but Node, so that it can be copied into a project.
 * CommonJS starts faster than ESM. Each entry is loaded only when it is needed: see bin.ts.
 */
export default defineConfig({
  entry: {
    "agent-hooks": "src/bin.ts",
    main: "src/main.ts",
    hook: "src/hook/main.ts",
    "file-parsers": "../../packages/protocol/src/settings-file/file-parsers.ts",
    config: "src/hook/config-entry.ts",
    mask: "../../packages/auditor/src/mask.ts",
    write: "src/hook/write-entry.ts",
    "audit-hook": "src/hook/audit-hook.ts",
    "with-gates": "../../packages/auditor/src/with-gates.ts",
    "mutation-hook": "src/hook/mutation-hook.ts",
    ...parserBundles(),
  },
  outDir: "dist/bin",
  format: "cjs",
  target: "node20",
  clean: true,
  shims: true,
  // Stripping `node:` would take these imports away from the plugin that shares them.
  removeNodeProtocol: false,
  noExternal: [/^(?!\.\/[\w-]+\.cjs$)/],
  external: [/^\.\/[\w-]+\.cjs$/],
  // Resolves the libraries to their source, where unused modules can be left out whole.
  tsconfig: "../../tsconfig.json",
  plugins: [asciiOnlyPlugin],
  esbuildPlugins: [
    embedPlugin,
    lateBundlePlugin("mask"),
    lateBundlePlugin("with-gates"),
    ...Object.keys(parserBundles()).map((name) => lateBundlePlugin(name)),
    sharedBuiltinsPlugin,
    noticesPlugin,
    lazyFunctionsPlugin("file-parsers", ["analyse", "parseToml"]),
  ],
  esbuildOptions(options) {
    // jsonc-parser's `main` is a UMD build whose imports a bundler cannot follow.
    options.mainFields = ["module", "main"];
    // Less to read at start-up. Names stay and lines are short, so a stack trace is still of use.
    options.minifyWhitespace = true;
    options.minifySyntax = true;
    options.lineLimit = 200;
    // For `asciiOnlyPlugin`.
    options.supported = { ...options.supported, "template-literal": false };
  },
});
