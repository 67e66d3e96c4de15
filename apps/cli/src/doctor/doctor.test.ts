import fs from "node:fs";
import path from "node:path";
import { HOSTS } from "@agent-hooks/protocol";
import { openRepository } from "@agent-hooks/snapshot";
import { CREATE_BIN, calculatorProject, temporaryFolder } from "@agent-hooks/testkit";
import { expect, it } from "vitest";
import { installRuntime } from "../setup/runtime.ts";
import { checkRuntime } from "./check-runtime.ts";

const SETTINGS = ".claude/settings.json";
const RUNTIME = ".git/agent-hooks/runtime";
const home = { HOME: temporaryFolder() };

async function scaffolded(hosts = "claude") {
  const project = calculatorProject();
  await project.exec(process.execPath, [CREATE_BIN, "--yes", "--no-check", "--host", hosts]);
  project.commit();
  return project;
}

async function problemsOf(project, env = {}) {
  const { exitCode, stdout } = await project.cli(["doctor", "--json"], {
    env: { ...home, ...env },
  });
  const problems = JSON.parse(stdout)
    .sections.flatMap(({ diagnoses }) => diagnoses)
    .filter(({ status }) => status === "problem");
  expect(exitCode).toBe(problems.length > 0 ? 1 : 0);
  return problems.map(({ message, fix }) => `${message} / ${fix}`);
}

const containing = (...texts) => texts.map((text) => expect.stringContaining(text));

function register(project, command) {
  project.write({ [SETTINGS]: HOSTS.claude.settings.entries(command) });
}

it("proves the hooks of all four hosts, and leaves nothing behind", async () => {
  const project = await scaffolded(Object.keys(HOSTS).join());
  const listing = () =>
    fs.readdirSync(project.root, { recursive: true }).filter((file) => !file.startsWith(RUNTIME));
  const before = listing();
  const { exitCode, stdout } = await project.exec(
    process.execPath,
    ["../.agent-hooks/hook.cjs", "doctor"],
    { cwd: ".claude", env: home },
  );
  expect(exitCode, stdout).toBe(0);
  expect(stdout.match(/a false green is blocked/g)).toHaveLength(4);
  expect(listing()).toEqual(before);
});

it("finds a missing script, one that is not executable, and one that only works at the root", async () => {
  const project = await scaffolded();
  register(project, '"$CLAUDE_PROJECT_DIR/.agent-hooks/hook.cjs" hook claude');
  expect(await problemsOf(project)).toEqual(containing("is not executable"));
  register(project, "node .agent-hooks/hook.cjs hook claude");
  expect(await problemsOf(project)).toEqual(containing("names a missing script"));
  project.write({ ".agent-hooks/hook.cjs": null });
  expect(await problemsOf(project)).toEqual(containing("hook.cjs is missing", "missing script"));
});

it("is not taken in by a launcher that answers nothing, and finds a stale, damaged or missing runtime", async () => {
  const project = await scaffolded();
  project.write({ ".agent-hooks/hook.cjs": "// Written by create-agent-hooks 999.0.0.\n" });
  expect(await problemsOf(project)).toEqual(
    containing("999.0.0 is in use", "Expected that `git reset --hard` is denied"),
  );

  const repository = await openRepository(project.root);
  project.write({ ".agent-hooks/hook.cjs": "" });
  const otherBuild = temporaryFolder();
  fs.writeFileSync(path.join(otherBuild, "main.cjs"), "// Another build\n");
  installRuntime(repository, otherBuild);
  expect(await problemsOf(project)).toEqual(containing("another build", "answered nothing"));
  project.write({ [`${RUNTIME}/main.cjs`]: "" });
  expect(checkRuntime(repository).message).toContain("main.cjs is not as installed");
  project.write({ [RUNTIME]: null });
  expect(checkRuntime(repository).message).toContain("runtime is missing");
});

it("finds the disable variable, a misspelt config, a missing tool and that nothing is set up", async () => {
  const project = calculatorProject();
  project.write({
    "agent-hooks.config.json": '{\n"gaurds": {}}',
    "package.json": { scripts: { test: "vitest" }, devDependencies: { vitest: "*" } },
  });
  // The test runner's own tools are on PATH.
  const PATH = process.env.PATH.split(":")
    .filter((dir) => !dir.includes("node_modules"))
    .join(":");
  expect(await problemsOf(project, { AGENT_HOOKS_DISABLE: "git", PATH })).toEqual(
    containing(
      "agent-hooks.config.json:2: unknown key",
      "No hook is registered",
      "switches off: git",
      "missing vitest",
    ),
  );
});
