import fs from "node:fs";
import { TestProject } from "@agent-hooks/testkit";
import { describe, expect, test } from "vitest";
import { awkwardFiles, filesAtFault, places, runGates } from "../../../testing/gates.ts";

const BROKEN = "export const a = 1;\nconst = ;\n";
const CLEAN = "export const a = 1;\n";

/** A project that has `tool` installed, with `baseline` committed and `work` on top of it. */
function node(tool, baseline, work = {}) {
  const project = new TestProject(
    { "package.json": { devDependencies: { [tool]: "*" } }, ...baseline },
    { node: [tool] },
  );
  project.write(work);
  return project;
}

const scripts = (entries) => ({ "package.json": { scripts: entries } });
const BIOME = { "biome.json": { files: { includes: ["**", "!gen"] } } };

describe.each([
  [
    "prettier",
    { ".prettierignore": "gen\n", ...scripts({ format: "prettier --write --check ." }) },
  ],
  ["@biomejs/biome", { ...BIOME, ...scripts({ format: "biome check --write --unsafe ." }) }],
])("formatting with %s", (tool, settings) => {
  test("names each changed file that is unformatted or broken, and writes nothing", async () => {
    const awkward = awkwardFiles("js", "x=1\n");
    const { root } = node(
      tool,
      { ...settings, "old.js": "x=1\n" },
      {
        ...awkward,
        "bad.js": BROKEN,
        "ok.js": CLEAN,
        "gen/g.js": "x=1\n",
        "pnpm-lock.yaml": "a:   1",
      },
    );
    const { gates, wrote } = await runGates(root, ["format"]);
    expect(filesAtFault(gates.format)).toEqual([...Object.keys(awkward), "bad.js"].sort());
    expect(places(gates.format)).toContain("bad.js:2 syntax");
    expect(wrote).toBe(false);
  });

  test("does not pass when all that changed is excluded", async () => {
    const { root } = node(tool, settings, { "gen/g.js": "x=1\n" });
    expect((await runGates(root, ["format"])).gates.format.status).toBe("skipped");
  });

  test("mends the changed files, and no others", async () => {
    const project = node(tool, { ...settings, "old.js": "x=1\n" }, { "a.js": "x=1\n" });
    const { gates } = await runGates(project.root, ["format"], { fix: true });
    expect(gates.format).toMatchObject({ status: "passed", summary: "1 file checked" });
    expect([project.read("a.js"), project.read("old.js")]).toEqual(["x = 1;\n", "x=1\n"]);
  });

  test("takes broken settings for an error, and not for a finding", async () => {
    const { root } = node(tool, settings, {
      "biome.json": "{ nonsense",
      ".prettierrc": "{ [",
      "a.js": CLEAN,
    });
    expect((await runGates(root, ["format"])).gates.format.status).toBe("error");
  });
});

const eslintConfig = (rules) => ({
  "eslint.config.mjs": `export default [{ ignores: ["gen"] }, { rules: ${JSON.stringify(rules)} }];\n`,
});

describe.each([
  [
    "eslint",
    { ...eslintConfig({ "no-debugger": 2 }), ...scripts({ lint: "eslint --fix --cache ." }) },
    "no-debugger",
    "no-eval",
  ],
  ["@biomejs/biome", BIOME, "lint/suspicious/noDebugger", "lint/security/noGlobalEval"],
  [
    "oxlint",
    scripts({ lint: "oxlint --fix --ignore-pattern gen" }),
    "eslint/no-debugger",
    "eslint/no-eval",
  ],
])("linting with %s", (tool, settings, rule, securityRule) => {
  test("reports findings, syntax errors and security rules, and writes nothing", async () => {
    const awkward = awkwardFiles("js", "debugger;\n");
    const project = node(
      tool,
      { ...settings, ".eslintcache": "mine" },
      {
        ...awkward,
        "bad.js": BROKEN,
        "gen/g.js": "debugger;\n",
        "risky.js": "export const run = (text) => eval(text);\n",
      },
    );
    const { gates, wrote } = await runGates(project.root, ["lint", "security"]);
    expect(filesAtFault(gates.lint)).toEqual(
      expect.arrayContaining([...Object.keys(awkward), "bad.js"]),
    );
    expect(filesAtFault(gates.lint)).not.toContain("gen/g.js");
    expect(places(gates.lint)).toEqual(
      expect.arrayContaining([`-dash.js:1 ${rule}`, "bad.js:2 syntax"]),
    );
    expect(filesAtFault(gates.security)).toEqual(["bad.js", "risky.js"]);
    expect(places(gates.security)).toContain(`risky.js:1 ${securityRule}`);
    expect(wrote).toBe(false);
  });

  test("passes clean files, but not excluded ones", async () => {
    const project = node(tool, settings, { "gen/g.js": "debugger;\n" });
    expect((await runGates(project.root, ["lint"])).gates.lint.status).toBe("skipped");
    project.write({ "a.js": CLEAN });
    expect((await runGates(project.root, ["lint"])).gates.lint).toMatchObject({
      status: "passed",
      summary: "1 file checked",
    });
  });
});

describe("eslint", () => {
  test.each([
    ["eslint .", "failed"],
    ["eslint . --max-warnings 5", "passed"],
  ])("with a warning, under `%s`, has %s", async (lint, status) => {
    const { root } = node(
      "eslint",
      { ...eslintConfig({ "no-debugger": 1 }), ...scripts({ lint }) },
      { "a.js": "debugger;\n" },
    );
    const { gates } = await runGates(root, ["lint"]);
    expect(gates.lint).toMatchObject({ status, summary: expect.stringContaining("1 warning") });
  });

  test("shows the errors that a suppressions file hides", async () => {
    const { root } = node("eslint", eslintConfig({ "no-debugger": 2 }), {
      "a.js": "debugger;\n",
      "eslint-suppressions.json": { "a.js": { "no-debugger": { count: 1 } } },
    });
    expect(places((await runGates(root, ["lint"])).gates.lint)).toEqual(["a.js:1 no-debugger"]);
  });

  test("with the older kind of config gets only scripts, in the script's folders", async () => {
    const { root } = node(
      "eslint",
      {
        ".eslintrc.json": { rules: { "no-debugger": 2 } },
        "src/a.js": "",
        ...scripts({ lint: "cross-env ESLINT_USE_FLAT_CONFIG=false eslint src" }),
      },
      { "src/a.js": "debugger;\n", "src/notes.md": "# Notes\n", "tools/b.js": "debugger;\n" },
    );
    expect(places((await runGates(root, ["lint"])).gates.lint)).toEqual(["src/a.js:1 no-debugger"]);
  });

  test("whose config throws is an error", async () => {
    const { root } = node(
      "eslint",
      { "eslint.config.mjs": "throw new Error('no plugin');" },
      { "a.js": CLEAN },
    );
    const { lint } = (await runGates(root, ["lint"])).gates;
    expect(lint).toMatchObject({ status: "error", summary: expect.stringContaining("no plugin") });
  });
});

describe("tsc", () => {
  const quick = { lib: ["es5"], types: [], skipLibCheck: true };
  const config = (rest, options = {}) => ({ compilerOptions: { ...quick, ...options }, ...rest });
  const WRONG = "export const a: number = 'one';\n";

  test("an incremental project's later run sees what a change breaks at a distance", async () => {
    const lax = { incremental: true, assumeChangesOnlyAffectDirectDependencies: true };
    const project = node("typescript", {
      "tsconfig.json": config({}, lax),
      "a.ts": "export interface A { n: number }\n",
      "b.ts": 'import type { A } from "./a";\nexport declare const b: A;\n',
      "c.ts": 'import { b } from "./b";\nexport const c = { b };\n',
      "d.ts": 'import { c } from "./c";\nc.b.n.toFixed();\n',
    });
    const types = async () => places((await runGates(project.root, ["types"])).gates.types);
    expect(await types()).toEqual([]);
    project.replace("a.ts", "number", "string");
    expect(await types()).toEqual(["d.ts:2 TS2339"]);
  });

  test("emits nothing, not even build info, and is not fooled by noCheck", async () => {
    const { root } = node("typescript", {
      "tsconfig.json": config({}, { composite: true, noCheck: true, emitDeclarationOnly: true }),
      "a.ts": WRONG,
    });
    const { gates, wrote } = await runGates(root, ["types"]);
    expect([places(gates.types), wrote]).toEqual([["a.ts:1 TS2322"], false]);
  });

  test("follows references from an empty `files`, to source that was never built", async () => {
    const project = node("typescript", {
      ...scripts({ build: "tsc -b" }),
      "tsconfig.json": { files: [], references: [{ path: "app" }] },
      "core/tsconfig.json": config({}, { composite: true, outDir: "out" }),
      "core/a.ts": CLEAN,
      "app/tsconfig.json": config({ references: [{ path: "../core" }] }, { composite: true }),
      "app/b.ts": "import { a } from '../core/a';\nexport const b: string = a;\n",
    });
    const { gates, wrote } = await runGates(project.root, ["types"]);
    expect([places(gates.types), wrote]).toEqual([["app/b.ts:2 TS2322"], false]);
    expect(fs.existsSync(project.path("core/out"))).toBe(false);
  });

  test("checks the config that the script names", async () => {
    const { root } = node("typescript", {
      ...scripts({ typecheck: "tsc --watch -p tsconfig.src.json" }),
      "tsconfig.src.json": config({ include: ["src"] }),
      "src/a.ts": CLEAN,
      "other.ts": WRONG,
    });
    expect((await runGates(root, ["types"])).gates.types).toMatchObject({
      status: "passed",
      summary: "1 file checked",
    });
  });

  test("does not pass a config that includes nothing", async () => {
    const { root } = node("typescript", {
      "tsconfig.json": { files: [], references: [] },
      "a.ts": WRONG,
    });
    expect((await runGates(root, ["types"])).gates.types.checks).toMatchObject([
      { status: "error", cause: "no-proof" },
    ]);
  });
});
