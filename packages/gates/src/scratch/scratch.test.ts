import fs from "node:fs";
import path from "node:path";
import { openRepository, openTree, resolveTree } from "@agent-hooks/snapshot";
import { provisionPythonExtras, TestProject, temporaryFolder } from "@agent-hooks/testkit";
import { beforeAll, describe, expect, test } from "vitest";
import { planGates } from "../detect/plan-gates.ts";
import { runChecks } from "../engine/run-checks.ts";
import { contentsOf, runSuite } from "../testing/suites.ts";
import { sitePackages } from "../toolchains/python/environments.ts";
import { prepareWorkspace } from "./prepare-workspace.ts";

/** Runs the tests of HEAD in a scratch checkout, and holds that the live tree is left as it was. */
async function testHead(project) {
  const repository = await openRepository(project.root);
  const files = await openTree(repository, await resolveTree(repository, "HEAD"));
  const plan = await planGates(files);
  const before = contentsOf(project.root);
  const { workspace, dispose } = await prepareWorkspace(repository, files.id, plan);
  const checks = plan.checks.filter((check) => check.gate === "tests");
  const [result] = await runChecks(plan, checks, { workspace, files });
  const listing = fs.readdirSync(workspace.root);
  dispose();
  expect(fs.existsSync(workspace.root)).toBe(false);
  expect(contentsOf(project.root)).toEqual(before);
  return { ...result, listing };
}

test("a checkout knows when an ignored file that it borrowed has changed, or come", async () => {
  const project = new TestProject({ ".gitignore": "dist\n.env\n*.log\n" });
  project.write({ "dist/a.js": "1" });
  const repository = await openRepository(project.root);
  const tree = await resolveTree(repository, "HEAD");
  const plan = await planGates(await openTree(repository, tree));
  const isStaleAfter = async (files) => {
    const scratch = await prepareWorkspace(repository, tree, plan);
    project.write(files);
    return scratch.isStale().finally(scratch.dispose);
  };
  expect(await isStaleAfter({ "run.log": "" })).toBe(false);
  expect(await isStaleAfter({ "dist/a.js": "2" })).toBe(true);
  expect(await isStaleAfter({ ".env": "" })).toBe(true);
});

function addWorktree(project, folder = path.join(temporaryFolder(), "worktree")) {
  project.git("worktree", "add", "--quiet", "--detach", folder);
  return folder;
}

describe("Python", () => {
  let extras: string;
  beforeAll(async () => {
    extras = await provisionPythonExtras();
  });

  const TESTS = `import importlib.util, subprocess, sys
import shop

def test_here():
    assert shop.STATE == "good"

def test_in_a_subprocess():
    subprocess.run([sys.executable, "-c", "import shop; assert shop.STATE == 'good'"], check=True, cwd="/")

def test_no_later_module():
    assert importlib.util.find_spec("shop.later") is None
`;

  /** A project in an environment of its own, which borrows pytest and setuptools. */
  async function installed(folder, layout, pipArgs, files = {}) {
    const project = new TestProject({
      ".gitignore": ".venv\n__pycache__\nbuild\n*.egg-info\n",
      "pyproject.toml": `[project]\nname = "shop-kit"\nversion = "1"\n[tool.pytest.ini_options]\n[tool.setuptools]\n${layout}\n`,
      [`${folder}/__init__.py`]: 'STATE = "good"\n',
      "tests/test_shop.py": TESTS,
      ...files,
    });
    await project.exec(`${extras}/bin/python`, ["-m", "venv", "--without-pip", ".venv"]);
    const [own] = sitePackages(project.path(".venv"));
    fs.writeFileSync(
      `${own}/tools.pth`,
      `import site; site.addsitedir(${JSON.stringify(sitePackages(extras)[0])})`,
    );
    project.write({ [`${folder}/__init__.py`]: 'STATE = "bad"\n', [`${folder}/later.py`]: "" });
    const offline = [
      "--no-build-isolation",
      "--no-index",
      "--no-deps",
      "--disable-pip-version-check",
    ];
    const install = await project.exec(".venv/bin/python", [
      "-m",
      "pip",
      "install",
      ...offline,
      ...pipArgs,
    ]);
    expect(install).toMatchObject({ exitCode: 0 });
    return project;
  }

  const SRC = 'package-dir = { "" = "src" }';
  const REMAPPED = 'packages = ["shop"]\npackage-dir = { shop = "code" }';

  test.each([
    ["a finder", "shop", 'packages = ["shop"]', ["-e", "."]],
    ["a remapping finder", "code", REMAPPED, ["-e", "."]],
    ["a tree of links", "src/shop", SRC, ["-e", ".", "--config-settings", "editable_mode=strict"]],
  ])("a scratch checkout loads its own source past %s", async (_, folder, layout, pipArgs) => {
    const project = await installed(folder, layout, pipArgs);
    expect(await testHead(project)).toMatchObject({ status: "passed", summary: "3 passed" });
  });

  test("past a .pth file, so do a scratch checkout and a worktree that borrows the environment", async () => {
    const project = await installed("src/shop", SRC, ["-e", "."]);
    expect(await testHead(project)).toMatchObject({ status: "passed", summary: "3 passed" });

    const worktree = addWorktree(project);
    const PATH = project.path(".venv/bin") + path.delimiter + process.env.PATH;
    const run = await runSuite(worktree, { workspace: { root: worktree, env: { PATH } } });
    expect(run.tests).toMatchObject({ status: "passed", summary: "3 passed" });

    const clone = path.join(temporaryFolder(), "clone");
    project.git("clone", "--quiet", ".", clone);
    fs.symlinkSync(project.path(".venv"), path.join(clone, ".venv"));
    expect((await runSuite(clone)).tests.status).toBe("passed");
  });

  test("past an installed copy, so do a scratch checkout and the live tree", async () => {
    const project = await installed("src/shop", SRC, ["."]);
    expect(await testHead(project)).toMatchObject({ status: "passed" });

    project.write({ "src/shop/__init__.py": 'STATE = "good"\n', "src/shop/later.py": null });
    const { tests } = await runSuite(project.root);
    expect(tests.summary).toBe("3 passed (with shop from this tree, not its installed copy)");
  });

  function withExtras(files) {
    const project = new TestProject(files);
    fs.symlinkSync(extras, project.path(".venv"));
    return project;
  }

  test("a file loaded from the live tree by its path is a leak", async () => {
    const project = withExtras({ "pytest.ini": "[pytest]\n", "shop.py": "" });
    const load = `spec = util.spec_from_file_location("shop", ${JSON.stringify(project.path("shop.py"))})`;
    project.write({
      "test_shop.py": `import sys\nfrom importlib import util\n${load}\nsys.modules["shop"] = util.module_from_spec(spec)\ndef test_a(): pass\n`,
    });
    project.commit();
    expect(await testHead(project)).toMatchObject({
      status: "error",
      cause: "no-proof",
      leaks: [project.path("shop.py")],
    });
  });

  test("ignored files come only from the allowlist", async () => {
    const ignored = {
      ".env": "A=1",
      "_version.py": "",
      "conftest.py": "raise OSError",
      "dump.sql": "",
    };
    const project = withExtras({
      ".gitignore": [".venv", ...Object.keys(ignored)].join("\n"),
      "test_a.py": "import _version\ndef test_a(): pass\n",
      ...ignored,
    });
    const { status, listing } = await testHead(project);
    expect(status).toBe("passed");
    expect(listing).toEqual([".env", ".git", ".gitignore", "_version.py", "test_a.py"]);
  });

  test("xdist's workers report their tests, the canary and coverage", async () => {
    const project = withExtras({
      "pytest.ini": "[pytest]\naddopts = -n 2 -x --cov=shop\n",
      "shop.py": "def one():\n    return 1\n",
      "test_shop.py": "import shop\ndef test_a(): assert shop.one() == 1\ndef test_b(): pass\n",
    });
    expect(await runSuite(project.root)).toMatchObject({
      tests: { status: "passed", summary: "2 passed", canary: { survived: [] } },
      coverage: { status: "passed", coverage: { total: 100 } },
      written: [],
    });
  });
});

describe("Node", () => {
  function workspace({
    script = "node --test",
    main = "src/index.js",
    at = "packages/app/node_modules",
  } = {}) {
    const header = {
      "node --test": 'import { test } from "node:test";',
      vitest: 'import { test } from "vitest";',
    };
    const body =
      script === "jest"
        ? 'const core = require("@shop/core");'
        : `${header[script]} import core from "@shop/core";`;
    const extension = script === "jest" ? "js" : "mjs";
    const project = new TestProject(
      {
        ".gitignore": "node_modules\ndist\n",
        "package.json": { private: true, workspaces: ["packages/*"] },
        "packages/core/package.json": { name: "@shop/core", main },
        "packages/core/src/index.js": 'module.exports = "good";',
        "packages/app/package.json": {
          name: "app",
          scripts: { test: script },
          dependencies: { "@shop/core": "*" },
        },
        [`packages/app/app.test.${extension}`]: `${body} test("a", () => { if (core !== "good") throw new Error(core); });`,
      },
      { node: script === "node --test" ? [] : [script] },
    );
    fs.mkdirSync(project.path(`${at}/@shop`), { recursive: true });
    fs.symlinkSync(path.relative(`${at}/@shop`, "packages/core"), project.path(`${at}/@shop/core`));
    return project;
  }

  test.each([
    ["vitest", "packages/app/node_modules"],
    ["jest", "node_modules"],
  ])("%s loads the scratch checkout's sibling through a link in %s", async (script, at) => {
    const project = workspace({ script, at });
    project.write({ "packages/core/src/index.js": 'module.exports = "bad";' });
    expect(await testHead(project)).toMatchObject({ status: "passed" });
  });

  test.each(["vitest", "jest", "node --test"])(
    "%s in a worktree says when it loaded the main checkout",
    async (script) => {
      const project = workspace({ script, at: "node_modules" });
      const worktree = addWorktree(project);
      fs.symlinkSync(project.path("node_modules"), path.join(worktree, "node_modules"));
      fs.writeFileSync(
        path.join(worktree, "packages/core/src/index.js"),
        'module.exports = "bad";',
      );
      const { tests } = await runSuite(worktree);
      expect(tests).toMatchObject({ status: "error", cause: "no-proof" });
      expect(tests.leaks).toContain(project.path("packages/core/src/index.js"));
    },
  );

  test("build output is copied, and counts only for the source that it was built from", async () => {
    const project = workspace({ main: "dist/index.js" });
    project.write({ "packages/core/dist/index.js": 'module.exports = "good";' });
    fs.utimesSync(project.path("packages/core/dist/index.js"), 1, 1);
    expect(await testHead(project)).toMatchObject({ status: "passed" });

    project.write({ "packages/core/src/index.js": 'module.exports = "bad";' });
    const stale = { status: "error", leaks: ["packages/core/dist/index.js"] };
    expect((await runSuite(project.root)).tests).toMatchObject(stale);

    project.write({ "packages/core/dist/index.js": 'module.exports = "bad";' });
    expect((await runSuite(project.root)).tests.status).toBe("failed");
    expect(await testHead(project)).toMatchObject(stale);
  });
});
