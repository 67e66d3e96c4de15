import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { HOSTS } from "@agent-hooks/protocol";
import { CLI_BIN, isRunning, TestProject, temporaryFolder } from "@agent-hooks/testkit";
import { describe, expect, test, vi } from "vitest";

const projectWith = (run, options) =>
  new TestProject(
    { "agent-hooks.config.json": { gates: { tests: { run } } }, "state.txt": "good" },
    options,
  );
const CHECK = "grep -q good state.txt";

async function hook(project, sample) {
  const input = HOSTS.claude.samplePayload({
    cwd: project.root,
    sessionId: "one",
    summary: "Done.",
    ...sample,
  });
  return HOSTS.claude.readReply(
    (await project.cli(["hook", "claude"], { input })).stdout,
    sample.kind,
  );
}

describe("a clear message and exit 2, without a stack trace:", () => {
  test.each([
    ["no repository", { ".git": null }, ["audit"], /not in a git repository/],
    [
      "a broken config",
      { "agent-hooks.config.json": '{ "gates": ' },
      ["audit"],
      /agent-hooks\.config\.json/,
    ],
    ["an unknown base", {}, ["verify", "--base", "nope"], /"nope" is not a commit/],
    ["an unknown gate", {}, ["gates", "test"], /no gate "test"/],
    ["an unknown flag", {}, ["audit", "--jsno"], /--json/],
  ])("%s", async (_, files, args, message) => {
    const project = projectWith(CHECK);
    project.write(files);
    const { exitCode, stderr, stdout } = await project.cli(args);
    expect({ exitCode, stdout }).toEqual({ exitCode: 2, stdout: "" });
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});

test("Ctrl-C ends the gates with their children, and leaves the tree unverified", async () => {
  const pidFile = `${temporaryFolder()}/pid`;
  const project = projectWith(`sleep 600 & echo $! > ${pidFile}; wait`);
  const audit = spawn(process.execPath, [CLI_BIN, "audit"], { cwd: project.root, stdio: "ignore" });
  await vi.waitFor(() => expect(fs.readFileSync(pidFile, "utf8")).toContain("\n"), {
    timeout: 60_000,
  });
  audit.kill("SIGINT");
  expect(await once(audit, "exit")).toEqual([4, null]);
  expect(isRunning(Number(fs.readFileSync(pidFile, "utf8")))).toBe(false);
  expect((await project.cli(["verify"])).exitCode).toBe(4);
});

test("SIGKILL at any point leaves a red tree red, and the next audit works", async () => {
  const project = projectWith(CHECK);
  project.write({ "state.txt": "bad" });
  const started = performance.now();
  await project.cli(["audit"]);
  const whole = performance.now() - started;
  for (const share of [0.5, 0.6, 0.7, 0.8, 0.9, 1]) {
    const audit = spawn(process.execPath, [CLI_BIN, "audit"], {
      cwd: project.root,
      stdio: "ignore",
    });
    const ended = once(audit, "exit");
    await sleep(whole * share);
    audit.kill("SIGKILL");
    await ended;
    expect([1, 4]).toContain((await project.cli(["verify"])).exitCode);
  }
  expect(project.git("status", "--short")).toBe(" M state.txt");
  project.write({ "state.txt": "good again" });
  expect((await project.cli(["audit"])).exitCode).toBe(0);
});

test("twenty hook processes at once run their tests one at a time", async () => {
  const folder = temporaryFolder();
  const project = projectWith(`mkdir ${folder}/busy && sleep 0.1 && rmdir ${folder}/busy`);
  const worktrees = Array.from({ length: 4 }, (_, n) => `${folder}/tree${n}`);
  for (const worktree of worktrees) project.git("worktree", "add", "-q", "--detach", worktree);
  const decisions = await Promise.all(
    Array.from({ length: 20 }, (_, n) =>
      hook(project, { kind: "stop", sessionId: `s${n}`, cwd: worktrees[n % 4] }),
    ),
  );
  for (const decision of decisions) expect(decision.notice).toContain("agent-hooks: verified");
});

test("a disk that takes no more gives no green and loses nothing", async () => {
  const project = projectWith(CHECK);
  project.write({ "work.txt": "only here" });
  // No file may grow: every write fails, as on a full disk.
  const script = `trap '' XFSZ; ulimit -f 0; exec "$@"`;
  const { exitCode, stdout, stderr } = await project.exec("sh", [
    "-c",
    script,
    "sh",
    process.execPath,
    CLI_BIN,
    "audit",
  ]);
  expect(exitCode).toBe(4);
  expect(stdout + stderr).not.toMatch(/^\s+at /m);
  expect(project.read("work.txt")).toBe("only here");
  expect((await project.cli(["verify"])).exitCode).toBe(4);
  expect((await project.cli(["audit"])).exitCode).toBe(0);
});

test("a store whose every file is damaged gives no green, and mends itself", async () => {
  const project = projectWith(CHECK);
  project.write({ "work.txt": "new" });
  await hook(project, { kind: "session-start" });
  project.write({ "state.txt": "good too" });
  await hook(project, { kind: "stop" });
  const store = project.path(".git/agent-hooks");
  for (const entry of fs.readdirSync(store, { recursive: true })) {
    const file = `${store}/${entry}`;
    if (!fs.statSync(file).isFile()) continue;
    fs.rmSync(file);
    fs.writeFileSync(file, "");
  }
  expect((await project.cli(["verify"])).exitCode).toBe(4);
  expect((await project.cli(["audit"])).exitCode).toBe(0);
  expect((await hook(project, { kind: "stop" })).notice).toContain("agent-hooks: verified");
});

test("a shallow clone is audited, and so is a repository without a commit", async () => {
  const project = projectWith(CHECK);
  project.commit();
  project.git("clone", "-q", "--depth=1", `file://${project.root}`, "shallow");
  project.write({ "shallow/state.txt": "bad" });
  expect((await project.cli(["audit"], { cwd: "shallow" })).exitCode).toBe(1);

  const unborn = projectWith(CHECK, { commit: false });
  await hook(unborn, { kind: "session-start" });
  unborn.write({ "state.txt": "bad" });
  expect((await hook(unborn, { kind: "stop" })).kind).toBe("block");
  expect((await unborn.cli(["audit"])).exitCode).not.toBe(0);
});

test("what the guards denied is in the record, at a stop and on demand", async () => {
  const project = projectWith(CHECK);
  await hook(project, { kind: "before-tool", command: "git reset --hard" });
  await hook(project, { kind: "stop" });
  for (const args of [
    ["report", "--format", "json"],
    ["audit", "--json"],
  ]) {
    expect(JSON.parse((await project.cli(args)).stdout).denials).toMatchObject([
      { subject: "git reset --hard" },
    ]);
  }
});
