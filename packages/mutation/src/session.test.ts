import fs from "node:fs";
import { TestProject, temporaryFolder } from "@agent-hooks/testkit";
import { expect, onTestFinished, test } from "vitest";
import { MutationSession, runMutation } from "./session.ts";
import { linesWith, outcomeOf } from "./testing/verdicts.ts";

function warmSession(project) {
  const session = new MutationSession();
  onTestFinished(() => session.close());
  return () => session.run({ cwd: project.root, policy: { workers: 1 } });
}

const vitestFile = (name, body) =>
  `import { expect, test } from "vitest";\nimport { value } from "./${name}";\ntest("${name}", () => { ${body} });\n`;

test("a warm vitest retests only what an edit could affect, and sees each edit", async () => {
  const project = new TestProject(
    {
      "package.json": { type: "module", scripts: { test: "vitest" } },
      "a.ts": "export const value = 1;\n",
      "b.ts": "export const value = 5;\n",
      "a.test.ts": vitestFile("a", "expect(value).toBeGreaterThan(0)"),
      "b.test.ts": vitestFile("b", "expect(value).toBe(5)"),
    },
    { node: ["vitest"], commit: false },
  );
  const run = warmSession(project);
  const state = async () => {
    const report = await run();
    return [report.config.cached, outcomeOf(report)];
  };

  expect(await state()).toEqual([0, { Survived: ["export const value = 2;"] }]);
  expect(await state()).toEqual([2, { Survived: ["export const value = 2;"] }]);
  project.replace("a.test.ts", "toBeGreaterThan(0)", "toBeLessThan(2)");
  expect(await state()).toEqual([1, {}]);
  project.replace("a.ts", "1", "0");
  expect(await state()).toEqual([1, { Survived: ["export const value = 1;"] }]);
  project.write({ "data.json": "{}", "b.test.ts": null });
  expect(await state()).toEqual([
    0,
    { Survived: ["export const value = 1;"], NoCoverage: ["export const value = 6;"] },
  ]);
});

test("a warm pytest sees an edit of the same size to a module that the mutated one imports", async () => {
  const project = new TestProject(
    {
      "pytest.ini": "",
      "rate.py": "RATE = 1\n",
      "test_a.py": "from a import *\ndef test(): assert price(4) >= 4\n",
    },
    { python: true },
  );
  project.write({ "a.py": "from rate import RATE\ndef price(n): return n * RATE\n" });
  const session = new MutationSession();
  onTestFinished(() => session.close());
  const run = () => session.run({ cwd: project.root, targets: [{ path: "a.py" }] });

  expect(linesWith(await run(), "Survived")).toEqual(["def price(n): return n / RATE"]);
  project.replace("rate.py", "1", "2");
  expect(outcomeOf(await run())).toEqual({});
});

test("a warm pytest sees edits to its settings and to a conftest.py, in both workers", async () => {
  const numbers = Array.from({ length: 24 }, (_, index) => index * 2);
  const project = new TestProject(
    {
      "pytest.ini": "",
      "test_a.py": `import a\ndef test_all(skipped): assert a.numbers()[skipped:] == tuple(range(0, 48, 2))[skipped:]\n`,
      "conftest.py": "import pytest\n@pytest.fixture\ndef skipped(): return 1\n",
      "check_a.py": "import a\ndef test_first(): assert a.numbers()[0] == 0\n",
    },
    { python: true },
  );
  project.write({ "a.py": `def numbers():\n    return ${numbers.join(", ")}\n` });
  const session = new MutationSession();
  onTestFinished(() => session.close());
  const survivors = async () => {
    const report = await session.run({ cwd: project.root, policy: { workers: 2 }, cache: false });
    return linesWith(report, "Survived", "RuntimeError", "Pending").length;
  };

  expect(await survivors()).toBe(1);
  project.replace("conftest.py", "return 1", "return 9");
  expect(await survivors()).toBe(9);
  project.replace("conftest.py", "return 9", "return 5");
  expect(await survivors()).toBe(5);
  project.write({ "pytest.ini": "[pytest]\npython_files = test_*.py check_*.py\n" });
  expect(await survivors()).toBe(4);
});

const nodeProject = (files) =>
  new TestProject(
    { "package.json": { scripts: { test: "node --test" } }, ...files },
    { commit: false },
  );

test("a red suite tests no mutant, and names the test", async () => {
  const project = nodeProject({
    "a.js": "exports.a = 1;\n",
    "a.test.js": 'require("./a.js"); require("node:test")("is red", () => { throw new Error(); });',
  });
  expect(outcomeOf(await runMutation({ cwd: project.root }))).toEqual({
    Pending: ["exports.a = 2;"],
    problems: [expect.stringMatching(/must pass without a mutant first:\na.test.js: is red/)],
  });
});

test("no tests are no kills, and a syntax error is a problem", async () => {
  const project = nodeProject({ "a.js": "exports.a = 1;\n", "b.js": "let = = 1;\n" });
  expect(outcomeOf(await runMutation({ cwd: project.root }))).toEqual({
    Pending: ["exports.a = 2;"],
    problems: [
      expect.stringMatching(/^b.js could not be mutated/),
      expect.stringMatching(/No tests/),
    ],
  });
});

test("a mutant that deletes the wrong folder leaves the working tree alone", async () => {
  const project = nodeProject({
    "clean.js":
      'const { rmSync } = require("fs"), folder = __dirname + "/build";\nexports.clean = rmSync.bind(null, folder);\n',
    "clean.test.js": 'require("./clean.js").clean({ recursive: true, force: true });',
  });
  const report = await runMutation({ cwd: project.root });
  expect(linesWith(report, "Survived", "Killed").join()).toContain('__dirname + "";');
  expect(fs.readdirSync(project.root)).toContain("clean.test.js");
});

test("a dependant's tests kill the mutants of a workspace package", async () => {
  const scripts = { test: "node --test" };
  const project = new TestProject({
    "package.json": { private: true, workspaces: ["packages/*"] },
    "packages/core/package.json": { name: "core", scripts },
    "packages/core/index.js": "",
    "packages/core/core.test.js": 'require("node:assert").equal(require("./index.js").a, 1);',
    "packages/app/package.json": { name: "app", scripts, dependencies: { core: "*" } },
    "packages/app/app.test.js": 'require("node:assert").equal(require("core").b, 3);',
  });
  fs.mkdirSync(project.path("node_modules"));
  fs.symlinkSync("../packages/core", project.path("node_modules/core"));
  project.write({ "packages/core/index.js": "exports.a = 1;\nexports.b = 3;\nexports.c = 5;\n" });
  expect(outcomeOf(await runMutation({ cwd: project.root }))).toEqual({
    Survived: ["exports.c = 6;"],
  });
});

test("tests that load a build see the mutants once gates.prepare makes it", async () => {
  const project = nodeProject({
    ".gitignore": "dist\n",
    "src/a.js": "exports.a = 1;\n",
    "dist/a.js": "exports.a = 1;\n",
    "a.test.js": 'require("node:assert").equal(require("./dist/a.js").a, 1);',
  });
  expect(outcomeOf(await runMutation({ cwd: project.root }))).toEqual({
    NoCoverage: ["exports.a = 2;"],
    notes: [expect.stringContaining("set gates.prepare")],
  });
  const gates = { prepare: "cp src/a.js dist" };
  expect(outcomeOf(await runMutation({ cwd: project.root, gates }))).toEqual({});
});

test("a worker that gets ready during the control run changes no verdict, and leaves no checkout", async () => {
  const log = `${temporaryFolder()}/folders`;
  const numbers = Array.from({ length: 160 }, (_, index) => index * 2);
  const project = new TestProject(
    {
      "pyproject.toml": '[project]\nname = "a"\n[tool.pytest.ini_options]\npythonpath = ["."]\n',
      "a.py": `def numbers():\n    return ${numbers.join(", ")}\n`,
      "test_a.py": `import os, a
with open(${JSON.stringify(log)}, "a") as log: print(os.getcwd(), file=log)
def test_all_but_one(): assert a.numbers()[1:] == tuple(range(2, 320, 2))
`,
    },
    { python: true, commit: false },
  );
  const report = await runMutation({ cwd: project.root, policy: { workers: 2 } });
  expect(outcomeOf(report)).toEqual({ Survived: [expect.stringContaining("return 1, 2, 4")] });
  const folders = new Set(fs.readFileSync(log, "utf8").trim().split("\n"));
  expect([...folders].filter((folder) => fs.existsSync(folder))).toEqual([]);
});

test("two workers share the mutants, and leave no checkout behind", async () => {
  const log = `${temporaryFolder()}/folders`;
  const values = Array.from({ length: 14 }, (_, index) => index * 2);
  const project = nodeProject({
    "a.js": values.map((value) => `exports.v${value} = ${value};\n`).join(""),
    "a.test.js": `require("fs").appendFileSync(${JSON.stringify(log)}, __dirname + "\\n");
const a = require("./a.js");
for (const value of ${JSON.stringify(values.slice(1))}) require("node:assert").equal(a["v" + value], value);`,
  });
  const report = await runMutation({ cwd: project.root, policy: { workers: 2 } });
  expect(outcomeOf(report)).toEqual({ Survived: ["exports.v0 = 1;"] });
  const folders = new Set(fs.readFileSync(log, "utf8").trim().split("\n"));
  expect([...folders].filter((folder) => fs.existsSync(folder))).toEqual([]);
});
