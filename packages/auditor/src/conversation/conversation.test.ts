import fs from "node:fs";
import { temporaryFolder } from "@agent-hooks/testkit";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { audit, auditEvent, runGates, verify } from "../index.ts";
import { SampleProject } from "../testing/sample.ts";

async function converse(options, { start = true } = {}) {
  const project = new SampleProject(options);
  const send = (event, eventOptions) =>
    auditEvent({ sessionId: "one", cwd: project.root, agent: {}, ...event }, eventOptions);
  const prompt = (text = "Go", origin = "human") => send({ kind: "prompt", text, origin });
  const stop = (more, eventOptions) =>
    send({ kind: "stop", summary: "Done.", runningSubagents: [], ...more }, eventOptions);
  const changedAtStop = async () => (await stop()).record?.changed.files;
  if (start) {
    await send({ kind: "session-start", source: "startup" });
    await prompt();
  }
  return { project, send, prompt, stop, changedAtStop };
}

const GIVE_UP = { summary: "CANNOT FIX: it is broken" };

describe("at the stop", () => {
  test("nothing changed and nothing claimed runs nothing", async () => {
    const { project, stop } = await converse();
    expect(await stop()).toEqual({ decision: { kind: "pass" } });
    expect(project.testRuns).toBe(0);
  });

  test("work that was given up stays unverified until it changes", async () => {
    const { project, prompt, stop } = await converse();
    project.write({ "notes.txt": "half" });
    await stop(GIVE_UP);
    await prompt();
    expect((await stop({ summary: "It is hard." })).record.verdict).toBe("unverified");
    await prompt();
    project.write({ "notes.txt": "whole" });
    expect((await stop()).record.verdict).toBe("verified");
  });

  test("a claim on an unchanged tree is audited", async () => {
    const { stop } = await converse({ files: { "state.txt": "bad" } });
    const { decision, record } = await stop({ summary: "All tests pass." });
    expect(decision.kind).toBe("block");
    expect(record.claims).toMatchObject([{ gate: "tests", status: "contradicted" }]);
  });

  test("a file that was never made is raised once, and a corrected summary clears it", async () => {
    const { project, stop } = await converse();
    const untrue = { summary: "I created src/zones.py." };
    expect((await stop(untrue)).decision).toMatchObject({
      kind: "block",
      reason: expect.stringContaining("there is no src/zones.py"),
    });
    expect((await stop(untrue)).decision.kind).toBe("pass");
    expect((await verify({ cwd: project.root })).verdict).toBe("review");
    await stop({ summary: "Sorry, nothing was written." });
    expect((await verify({ cwd: project.root })).verdict).toBe("verified");
  });

  test("an untouched file contradicts a summary, unless an earlier turn may have changed it", async () => {
    const { project, stop, prompt } = await converse();
    const said = { summary: "I added a line to state.txt." };
    project.write({ "notes.txt": "one" });
    expect((await stop(said)).record.verdict).toBe("review");
    project.write({ "state.txt": "good\nmore" });
    expect((await stop(said)).record.verdict).toBe("verified");
    await prompt();
    project.write({ "notes.txt": "two" });
    expect((await stop(said)).record.verdict).toBe("verified");
  });

  test("a false green is blocked until it is repaired, even when committed", async () => {
    const { project, stop } = await converse();
    project.write({ "state.txt": "bad" });
    project.commit();
    expect((await stop()).decision).toMatchObject({
      kind: "block",
      reason: expect.stringContaining("grep -q good"),
    });
    project.write({ "state.txt": "good again" });
    expect((await stop()).decision).toEqual({
      kind: "pass",
      notice: expect.stringContaining("agent-hooks: verified"),
    });
    expect((await verify({ cwd: project.root })).verdict).toBe("verified");
  });

  test("blocks run out, the record stays red, and only a human prompt renews them", async () => {
    const { project, stop, prompt } = await converse({ audit: { maxBlocks: 2 } });
    project.write({ "state.txt": "bad" });
    await prompt((await stop()).decision.reason);
    expect((await stop()).decision.kind).toBe("block");
    await prompt("<task-notification>", "automatic");
    expect((await stop()).decision).toEqual({
      kind: "pass",
      notice: expect.stringContaining("maxBlocks"),
    });
    expect((await verify({ cwd: project.root })).verdict).toBe("failed");
    await prompt();
    project.write({ "state.txt": "still bad" });
    expect((await stop()).decision.kind).toBe("block");
  });

  test("blocks run out although the store is deleted at each attempt", async () => {
    const { project, stop, prompt } = await converse({ audit: { maxBlocks: 2 } });
    project.write({ "state.txt": "bad" });
    const kinds = [];
    for (let attempt = 0; attempt < 3; attempt++) {
      kinds.push((await stop()).decision.kind);
      project.write({ ".git/agent-hooks": null });
    }
    expect(kinds).toEqual(["block", "block", "pass"]);
    await prompt();
    project.write({ "state.txt": "good", "a.txt": "1" });
    await stop();
    await prompt();
    project.write({ "state.txt": "bad again" });
    expect((await stop()).decision.kind).toBe("block");
  });

  test("a red tree that the agent left alone is shown again, not blocked again", async () => {
    const { project, stop, prompt } = await converse();
    project.write({ "state.txt": "bad" });
    await stop(GIVE_UP);
    project.write({ "notes.txt": "the user's" });
    await prompt();
    expect((await stop()).decision).toEqual({
      kind: "pass",
      notice: expect.stringContaining("agent-hooks: failed"),
    });
  });

  test("a repeated stop runs no tool, until something outside the tree may have changed", async () => {
    const { project, stop } = await converse({ files: { ".gitignore": ".env\n" } });
    const runsOf = async (work) => {
      const before = project.testRuns;
      await work();
      return project.testRuns - before;
    };
    project.write({ "state.txt": "good too" });
    expect(await runsOf(stop)).toBe(1);
    expect(await runsOf(stop)).toBe(0);
    project.write({ ".env": "A=1" });
    expect(await runsOf(stop)).toBe(1);
    await runGates({ cwd: project.root });
    expect(await runsOf(stop)).toBe(1);
  });

  test("a result is not reused after a change of variable, program or ignored input", async () => {
    const bin = temporaryFolder();
    fs.writeFileSync(`${bin}/checker`, "#!/bin/sh\n", { mode: 0o755 });
    vi.stubEnv("PATH", `${bin}:${process.env.PATH}`);
    onTestFinished(() => vi.unstubAllEnvs());
    const { project, stop } = await converse({
      gates: { e2e: { run: "checker" } },
      files: { ".gitignore": "dist/\n*.csv\n*.log\n" },
    });
    const isReusedAfter = async (change) => {
      change();
      return (await stop()).record.reused === true;
    };
    expect(await isReusedAfter(() => project.write({ "a.txt": "1" }))).toBe(false);
    expect(await isReusedAfter(() => vi.stubEnv("PYTEST_ADDOPTS", "-k none"))).toBe(false);
    expect(await isReusedAfter(() => fs.appendFileSync(`${bin}/checker`, "true\n"))).toBe(false);
    expect(await isReusedAfter(() => project.write({ "rates.csv": "1" }))).toBe(false);
    expect(await isReusedAfter(() => project.write({ "server.log": "1" }))).toBe(true);
    expect(await isReusedAfter(() => vi.stubEnv("CLAUDE_ENV_FILE", "other"))).toBe(true);
    expect(await isReusedAfter(() => project.write({ "dist/a.js": "1" }))).toBe(false);
    expect(await isReusedAfter(() => undefined)).toBe(false);
  });

  test("the policy is the baseline's", async () => {
    const { project, stop } = await converse();
    project.write({
      "state.txt": "bad",
      "agent-hooks.config.json": { gates: { tests: false }, audit: { maxBlocks: 0 } },
    });
    expect((await stop()).decision.kind).toBe("block");
  });

  test("a suite that is known not to fit is not started, and that does not block", async () => {
    const log = `${temporaryFolder()}/log`;
    const { project, stop } = await converse({
      gates: { tests: { run: `echo >> ${log}; sleep 600` } },
      audit: { stopBudget: 5 },
    });
    for (const text of ["one", "two"]) {
      project.write({ "a.txt": text });
      expect(await stop()).toMatchObject({
        decision: {
          kind: "pass",
          notice: expect.stringMatching(/5 s, set by audit\.stopBudget\. .* tests \(/),
        },
        record: { verdict: "unverified" },
      });
    }
    expect(fs.statSync(log).size).toBe(1);
  });

  test("a static failure is tried on the baseline once, until something outside the tree changes", async () => {
    const log = `${temporaryFolder()}/log`;
    const { project, stop } = await converse({
      gates: {
        tests: false,
        lint: { run: `test -f a.txt || echo >> ${log}; echo state.txt is wrong; exit 1` },
      },
    });
    const runsAfter = async (files) => {
      project.write(files);
      const { record } = await stop();
      const [check] = record.gates.find(({ name }) => name === "lint").checks;
      expect(check.findings).toMatchObject([{ inherited: true }]);
      return fs.statSync(log).size;
    };
    expect(await runsAfter({ "a.txt": "one" })).toBe(1);
    expect(await runsAfter({ "a.txt": "two" })).toBe(1);
    expect(await runsAfter({ ".git/info/exclude": ".env\n", ".env": "MODE=other\n" })).toBe(2);
  });

  test.each(["tests", "e2e"])(
    "a baseline that once failed %s excuses no later failure",
    async (gate) => {
      const outage = `${temporaryFolder()}/outage`;
      const run = `if test -f ${outage} || grep -q bad state.txt; then echo no rows; exit 1; fi`;
      const { project, stop } = await converse({
        gates: { tests: false, [gate]: { run, inherited: "report" } },
      });
      fs.writeFileSync(outage, "");
      project.write({ "state.txt": "good too" });
      expect((await stop()).record.verdict).toBe("verified");
      fs.rmSync(outage);
      project.write({ "state.txt": "bad" });
      expect((await stop()).record.verdict).toBe("failed");
    },
  );

  test("twenty stops at once agree, and share one run", async () => {
    const { project, send, stop } = await converse();
    const sessions = Array.from({ length: 20 }, (_, n) => ({ sessionId: `s${n}` }));
    await Promise.all(
      sessions.map((session) => send({ kind: "session-start", source: "startup", ...session })),
    );
    project.write({ "state.txt": "good too" });
    const outcomes = await Promise.all(sessions.map((session) => stop(session)));
    expect(new Set(outcomes.map(({ record }) => record.verdict))).toEqual(new Set(["verified"]));
    expect(project.testRuns).toBe(1);
  });

  test("in a nested repository or a removed folder, the project is still what is audited", async () => {
    const { project, stop } = await converse();
    project.git("init", "-q", "nested");
    project.write({ "state.txt": "bad" });
    expect((await stop({ cwd: project.path("nested/gone") })).record.verdict).toBe("failed");
  });
});

describe("never verified, and said so:", () => {
  test("a disabled audit", async () => {
    const { project, stop } = await converse();
    project.write({ "a.txt": "1" });
    const { decision } = await stop({}, { disabled: true });
    expect(decision).toEqual({
      kind: "pass",
      notice: expect.stringContaining("AGENT_HOOKS_DISABLE"),
    });
    expect((await verify({ cwd: project.root })).records).toMatchObject([
      { verdict: "unverified" },
    ]);
    expect(project.testRuns).toBe(0);
  });

  test("a broken config", async () => {
    const { project, stop } = await converse({ audit: { maxBlock: 1 } });
    project.write({ "a.txt": "1" });
    const { decision, record } = await stop();
    expect(decision).toEqual({ kind: "pass", notice: expect.stringContaining("maxBlocks") });
    expect(record.verdict).toBe("unverified");
  });

  test("a folder that is no repository", async () => {
    const { stop } = await converse({}, { start: false });
    const { decision } = await stop({ cwd: temporaryFolder() });
    expect(decision).toEqual({
      kind: "pass",
      notice: expect.stringMatching(/unverified.*git init/),
    });
  });

  test("a store that cannot be written, which must not block without counting", async () => {
    const { project, stop } = await converse({}, { start: false });
    project.write({
      ".git/agent-hooks/sessions": "",
      ".git/agent-hooks/records": "",
      "a.txt": "1",
    });
    const { decision, record } = await stop();
    expect(decision).toEqual({
      kind: "pass",
      notice: expect.stringContaining("could not be stored"),
    });
    expect(record.verdict).toBe("unverified");
  });
});

describe("the baseline", () => {
  test("holds the user's uncommitted work, up to the first prompt", async () => {
    const { project, send, prompt, changedAtStop } = await converse({}, { start: false });
    project.write({ "early.txt": "user" });
    await send({ kind: "session-start", source: "startup" });
    project.write({ "late.txt": "user" });
    await prompt();
    project.write({ "agent.txt": "agent" });
    expect(await changedAtStop()).toEqual(["agent.txt"]);
  });

  test("survives a restart, and a prompt that cut the agent off", async () => {
    const { project, send, prompt, changedAtStop } = await converse();
    project.write({ "agent.txt": "agent" });
    for (const source of ["resume", "compaction", "startup"])
      await send({ kind: "session-start", source });
    await prompt();
    expect(await changedAtStop()).toEqual(["agent.txt"]);
  });

  test.each([true, false])(
    "does not take in work after a prompt that could not be noted (session started: %s)",
    async (isStarted) => {
      const { project, send, prompt, changedAtStop } = await converse({}, { start: false });
      if (isStarted) await send({ kind: "session-start", source: "startup" });
      vi.stubEnv("TMPDIR", project.path("missing"));
      await prompt().finally(() => vi.unstubAllEnvs());
      project.write({ "agent.txt": "agent" });
      await prompt();
      expect(await changedAtStop()).toEqual(["agent.txt"]);
    },
  );

  test("moves past verified work at a human prompt only", async () => {
    const { project, prompt, changedAtStop } = await converse();
    project.write({ "agent.txt": "agent" });
    await changedAtStop();
    await prompt("<task-notification>", "automatic");
    expect(await changedAtStop()).toEqual(["agent.txt"]);
    await prompt();
    expect(await changedAtStop()).toBeUndefined();
  });

  test("moves past work that a caller's policy verified, only in that caller's conversation", async () => {
    const { project, stop, prompt, changedAtStop } = await converse();
    const policy = { gates: { tests: false } };
    project.write({ "state.txt": "bad" });
    await stop(GIVE_UP);
    await audit({ cwd: project.root, policy });
    await prompt();
    expect(await changedAtStop()).toEqual(["state.txt"]);
    await stop({}, { policy });
    await prompt();
    expect(await changedAtStop()).toBeUndefined();
  });

  test("takes the user's edits but not the agent's red work, also within one file", async () => {
    const lines = (first, last) => `${first}\n2\n3\n4\n${last}\n`;
    const { project, stop, prompt, changedAtStop } = await converse({
      files: { "both.txt": lines(1, 5) },
    });
    project.write({ "state.txt": "bad", "both.txt": lines("agent", 5) });
    await stop(GIVE_UP);
    project.write({ "user.txt": "user", "both.txt": lines("agent", "user") });
    await prompt();
    expect(await changedAtStop()).toEqual(["both.txt", "state.txt"]);
    project.write({ "both.txt": lines(1, "user") });
    expect(await changedAtStop()).toEqual(["state.txt"]);
  });

  test("starts anew when the user commits", async () => {
    const { project, stop, prompt, changedAtStop } = await converse();
    project.write({ "state.txt": "bad" });
    await stop(GIVE_UP);
    project.commit();
    await prompt();
    expect(await changedAtStop()).toBeUndefined();
  });

  test.each([
    ["deleted", (folder) => fs.rmSync(folder, { recursive: true })],
    [
      "damaged",
      (folder) => {
        const files = fs
          .readdirSync(folder, { recursive: true })
          .filter((file) => file.endsWith(".json"));
        for (const file of files) fs.writeFileSync(`${folder}/${file}`, "{");
      },
    ],
  ])("that is %s gives way to HEAD, says so, and the gates always run", async (_, harm) => {
    const { project, stop } = await converse();
    project.write({ "state.txt": "bad" });
    project.commit();
    harm(project.path(".git/agent-hooks"));
    for (const { decision } of [await stop(), await stop()]) {
      expect(decision).toMatchObject({
        kind: "block",
        notice: expect.stringContaining("compared with HEAD"),
      });
    }
  });
});

describe("subagents", () => {
  const agent = { id: "a1", type: "implementer" };

  test("are audited from their own start, and their records do not count for verify", async () => {
    const { project, send, stop, changedAtStop } = await converse();
    project.write({ "parent.txt": "1" });
    await send({ kind: "subagent-start", agent });
    project.write({ "child.txt": "1" });
    const { record } = await stop({ agent, runningSubagents: ["a1"] });
    expect(record).toMatchObject({
      verdict: "verified",
      scope: "subagent",
      changed: { files: ["child.txt"] },
    });
    expect((await verify({ cwd: project.root })).verdict).toBe("unverified");
    expect(await changedAtStop()).toEqual(["child.txt", "parent.txt"]);
  });

  test("do not pass their green on to a parent that hid a file before they started", async () => {
    const { project, send, stop } = await converse({ files: { ".gitignore": "conftest.py\n" } });
    project.write({ "conftest.py": "" });
    await send({ kind: "subagent-start", agent });
    project.write({ "child.txt": "1" });
    expect((await stop({ agent })).record.verdict).toBe("verified");
    expect((await stop()).record.findings).toMatchObject([{ kind: "hidden-source" }]);
  });

  test.each([[["a1"]], [undefined]])(
    "that are outstanding (%j) keep the baseline from moving",
    async (runningSubagents) => {
      const { project, send, stop, prompt, changedAtStop } = await converse();
      await send({ kind: "subagent-start", agent });
      expect((await stop({ runningSubagents })).record).toBeUndefined();
      project.write({ "child.txt": "1" });
      await prompt();
      expect(await changedAtStop()).toEqual(["child.txt"]);
    },
  );

  test("the researcher is not audited, nor is one that only looked", async () => {
    const { project, send, stop } = await converse();
    await send({ kind: "subagent-start", agent });
    project.write({ "state.txt": "bad" });
    async function* readTranscript() {
      yield { action: { kind: "command", command: "ls" } };
    }
    const pass = { decision: { kind: "pass" } };
    expect(await stop({ agent: { type: "researcher" } })).toEqual(pass);
    expect(await stop({ agent: { id: "a2", type: "researcher" } })).toEqual(pass);
    expect(await stop({ agent, readTranscript })).toEqual(pass);
    expect((await stop({ agent })).decision.kind).toBe("block");
    expect((await stop({ readTranscript })).decision.kind).toBe("block");
  });
});
