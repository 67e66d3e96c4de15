import { isAscii } from "node:buffer";
import fs from "node:fs";
import path from "node:path";
import { HOSTS } from "@agent-hooks/protocol";
import { CLI_BIN, TestProject, temporaryFolder } from "@agent-hooks/testkit";
import { expect, test } from "vitest";

const CONFIG = "agent-hooks.config.json";

/** A copy of the command that has only the bundles named, and so cannot load any other. */
function commandWith(project, ...bundles) {
  const folder = temporaryFolder();
  for (const name of ["agent-hooks.cjs", ...bundles]) {
    fs.copyFileSync(path.join(path.dirname(CLI_BIN), name), path.join(folder, name));
  }
  async function guard(command) {
    const input = HOSTS.claude.samplePayload({
      kind: "before-tool",
      cwd: project.root,
      sessionId: "s",
      command,
    });
    const args = [path.join(folder, "agent-hooks.cjs"), "hook", "claude"];
    return (await project.exec(process.execPath, args, { input })).stdout;
  }
  return { folder, guard };
}

test("one bundle, which cannot start a process, guards a command", async () => {
  const { folder, guard } = commandWith(new TestProject(), "hook.cjs");
  expect(await guard("git push")).toContain("git.read-only");
  const required = fs
    .readFileSync(path.join(folder, "hook.cjs"), "utf8")
    .match(/require\(\s*"[^."][^"]*"/g);
  expect(required.join()).toContain("node:fs");
  expect(required.join()).not.toMatch(/child_process|worker_threads/);
});

test("the cached config follows each change, and a fault is never cached", async () => {
  const project = new TestProject({ [CONFIG]: { guards: { git: "off" } } });
  const { guard } = commandWith(project, "hook.cjs", "config.cjs", "file-parsers.cjs", "write.cjs");
  expect(await guard("git push")).toBe("");
  expect(await commandWith(project, "hook.cjs").guard("git push")).toBe("");
  project.write({ [CONFIG]: { guards: { git: "ofF" } } });
  expect(await guard("git push")).toMatch(/git\.read-only.*keep what can be read/);
});

test("mutation testing is loaded after a command only where the config asks for it", async () => {
  const project = new TestProject();
  const bundles = ["hook.cjs", "config.cjs", "file-parsers.cjs", "write.cjs"];
  const { folder } = commandWith(project, ...bundles);
  async function afterTests(afterTests) {
    const config = `\uFEFF${JSON.stringify({ mutation: { afterTests } })}`;
    fs.writeFileSync(project.path(CONFIG), config, "utf16le");
    const sample = { kind: "before-tool", cwd: project.root, sessionId: "s", command: "npm test" };
    const input = { ...HOSTS.claude.samplePayload(sample), hook_event_name: "PostToolUse" };
    const args = [path.join(folder, "agent-hooks.cjs"), "hook", "claude"];
    return (await project.exec(process.execPath, args, { input })).stdout;
  }
  expect(await afterTests(false)).toBe("");
  expect(await afterTests(true)).toContain("mutation-hook.cjs");
  expect(await afterTests("faulty")).toContain("mutation-hook.cjs");
});

test("the bundles hold only ASCII, as which they are read", () => {
  const folder = path.dirname(CLI_BIN);
  const bundles = fs.readdirSync(folder).filter((name) => name.endsWith(".cjs"));
  expect(bundles).toContain("main.cjs");
  expect(bundles.filter((name) => !isAscii(fs.readFileSync(path.join(folder, name))))).toEqual([]);
});

test("compiled code is not used for a changed bundle, nor when it is damaged", async () => {
  const { folder, guard } = commandWith(new TestProject(), "hook.cjs", "write.cjs");
  await guard("ls");
  const bundle = path.join(folder, "hook.cjs");
  fs.writeFileSync(
    bundle,
    fs.readFileSync(bundle, "utf8").replace("git.read-only", "git.same-size"),
  );
  expect(await guard("git push")).toContain("git.same-size");

  const [cache] = fs.readdirSync(path.join(folder, "cache"));
  fs.truncateSync(path.join(folder, "cache", cache), 5000);
  expect(await guard("git push")).toContain("git.same-size");
});
