import { expect, test } from "vitest";
import { decide } from "./decide.ts";
import { readSwitches } from "./switches.ts";

const context = { sessionId: "s", cwd: "/p", agent: {} };
const EVENTS = {
  command: { kind: "before-tool", ...context, action: { kind: "command", command: "ls" } },
  unreadable: {
    kind: "before-tool",
    ...context,
    action: { kind: "other", tool: "Bash", unreadable: true },
  },
  start: { kind: "session-start", ...context, source: "startup" },
  prompt: { kind: "prompt", ...context, text: "Go", origin: "human" },
  stop: { kind: "stop", ...context, summary: "" },
};

function crash() {
  throw new Error("Oops");
}
const answering = (decision) => ({ guard: () => decision, audit: async () => decision });
const CRASHING = { guard: crash, audit: crash };
const PASSING = answering({ kind: "pass" });

function decideOn(name, hooks, { disable = "" } = {}) {
  return decide(EVENTS[name], hooks, readSwitches(disable));
}

test("a crash denies a tool call, and says why", async () => {
  expect(await decideOn("command", CRASHING)).toMatchObject({
    kind: "deny",
    reason: expect.stringContaining("Oops"),
  });
});

test("a crash at a stop lets the agent go, unverified", async () => {
  expect(await decideOn("stop", CRASHING)).toMatchObject({
    kind: "pass",
    notice: expect.stringMatching(/unverified.*Oops/),
  });
});

test.each(["start", "prompt"])("a crash never blocks a %s", async (name) => {
  expect(await decideOn(name, CRASHING)).toMatchObject({
    kind: "pass",
    notice: expect.stringContaining("Oops"),
  });
});

test("a guarded tool that cannot be read is denied", async () => {
  expect((await decideOn("unreadable", PASSING)).kind).toBe("deny");
});

test.each(["command", "unreadable"])(
  "with all switched off, broken guards let a %s call pass",
  async (name) => {
    expect(await decideOn(name, CRASHING, { disable: "all" })).toEqual({ kind: "pass" });
  },
);

test("what is switched off is said at the start and the stop, not at each command", async () => {
  const notice = "agent-hooks: disabled by AGENT_HOOKS_DISABLE: git.";
  expect(await decideOn("start", PASSING, { disable: "git" })).toEqual({ kind: "pass", notice });
  expect(await decideOn("stop", PASSING, { disable: "git" })).toEqual({ kind: "pass", notice });
  expect(await decideOn("command", PASSING, { disable: "git" })).toEqual({ kind: "pass" });
});

test("a misspelt switch is named beside the denial that it did not prevent", async () => {
  const denying = answering({ kind: "deny", reason: "No" });
  expect(await decideOn("command", denying, { disable: "gti" })).toMatchObject({
    kind: "deny",
    notice: expect.stringMatching(/"gti", which switches nothing off.*git, install/),
  });
});

test.each([
  ["1", ["git", "install", "handbook", "protect", "audit"], []],
  [" Git, audit,", ["git", "audit"], []],
  ["0", [], []],
  ["audits,install", ["install"], ["audits"]],
])("reads the switch %j", (value, disabled, unknown) => {
  expect(readSwitches(value)).toMatchObject({ disabled: new Set(disabled), unknown });
});
