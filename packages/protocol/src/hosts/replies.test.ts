import { describe, expect, test } from "vitest";
import { captured } from "../fixtures/captured.ts";
import { findHost, HOSTS } from "./index.ts";

const DENY = { kind: "deny", reason: "No" };
const DENIAL = { permissionDecision: "deny", permissionDecisionReason: "No" };
const NESTED_DENIAL = { hookSpecificOutput: { hookEventName: "PreToolUse", ...DENIAL } };

async function replyTo(name, decision, host = name.split("/")[0]) {
  return (await findHost(host).receive(captured(name))).reply(decision);
}

test.each([
  ["claude/pre-tool-use.bash", NESTED_DENIAL],
  [
    "claude/pre-skill-shell-command",
    { hookSpecificOutput: { hookEventName: "PreSkillShellCommand", ...DENIAL } },
  ],
  ["claude/config-change", { decision: "block", reason: "No" }],
  // Exactly: one more key, and Codex runs the tool.
  ["codex/pre-shell", NESTED_DENIAL],
  ["gemini/pre-shell", { decision: "block", reason: "No" }],
  ["copilot/camel-pre-shell", { ...NESTED_DENIAL, ...DENIAL }],
])("denies %s", async (name, reply) => {
  expect(await replyTo(name, DENY)).toEqual(reply);
});

test("only Claude Code's PreToolUse asks; the rest deny and say why", async () => {
  const ask = { kind: "ask", reason: "Install?" };
  expect(await replyTo("claude/pre-tool-use.bash", ask)).toMatchObject({
    hookSpecificOutput: { permissionDecision: "ask", permissionDecisionReason: "Install?" },
  });
  for (const [name, host] of [
    ["claude/pre-skill-shell-command", "claude"],
    ["codex/pre-shell", "codex"],
    ["gemini/pre-shell", "gemini"],
    ["copilot/pre-shell", "copilot"],
    ["copilot/pre-shell", "claude"],
  ]) {
    const stdout = JSON.stringify(await replyTo(name, ask, host));
    expect(HOSTS[host].readReply(stdout, "before-tool")).toMatchObject({
      kind: "deny",
      reason: expect.stringMatching(/^Install\?\n.*run it themselves/),
    });
  }
});

test.each(["claude/user-prompt-submit", "codex/prompt", "gemini/prompt", "copilot/prompt"])(
  "never blocks %s",
  async (name) => {
    expect(await replyTo(name, { ...DENY, notice: "Mind" })).toEqual({ systemMessage: "Mind" });
  },
);

test("context at a stop is dropped, since it would send the agent back", async () => {
  expect(await replyTo("claude/stop", { kind: "pass", context: "More" })).toBeUndefined();
});

test("Copilot gets context at the top level", async () => {
  expect(await replyTo("copilot/post-shell", { kind: "pass", context: "More" })).toMatchObject({
    additionalContext: "More",
  });
});

test("a pass is silent, but for Gemini, which would read stderr instead", async () => {
  expect(await replyTo("claude/pre-tool-use.bash", { kind: "pass" })).toBeUndefined();
  expect(await replyTo("gemini/pre-shell", { kind: "pass" })).toEqual({});
});

describe.each(Object.values(HOSTS))("$name", (host) => {
  test.each([
    [{ kind: "session-start" }, { kind: "pass", context: "Read this", notice: "Mind" }],
    [{ kind: "before-tool", command: "ls" }, DENY],
    [
      { kind: "stop", summary: "Done" },
      { kind: "block", reason: "Mend", notice: "Red" },
    ],
    [{ kind: "stop", summary: "Done" }, { kind: "pass" }],
  ])("reads its own reply to the sample %j", async (sample, decision) => {
    const call = await host.receive(host.samplePayload({ cwd: "/p", sessionId: "s", ...sample }));
    expect(call).toMatchObject({ caller: host.name, event: { kind: sample.kind, sessionId: "s" } });
    expect(host.readReply(JSON.stringify(call.reply(decision)) ?? "", sample.kind)).toEqual(
      decision,
    );
  });

  test("takes a denial with stray text before it for a pass, as the host does", async () => {
    const sample = { kind: "before-tool", cwd: "/p", sessionId: "s", command: "ls" };
    const reply = (await host.receive(host.samplePayload(sample))).reply(DENY);
    expect(host.readReply(`Welcome\n${JSON.stringify(reply)}`, "before-tool").kind).toBe("pass");
  });
});
