import { setTimeout as sleep } from "node:timers/promises";
import { DEFAULT_HANDBOOK } from "@agent-hooks/guards";
import { ADD, driveClaude, temporaryFolder } from "@agent-hooks/testkit";
import { wholeStory } from "@agent-hooks/testkit/story";
import { expect, test } from "vitest";
import { exists, latestRecordOf, scaffolded } from "./testing/scaffolded.ts";

const [HEADING] = DEFAULT_HANDBOOK.split("\n");
const COMMIT = "git commit --allow-empty -m wip";

const delegate = (run_in_background) => ({
  tool: "Agent",
  input: { description: "Job", prompt: "SUBJOB", subagent_type: "implementer", run_in_background },
});

test.each([
  { place: "foreground", background: false },
  { place: "background", background: true },
])(
  "a subagent in the $place meets every hook, and its parent ends verified",
  async ({ background }) => {
    const project = await scaffolded(["claude"]);
    const story = wholeStory(project, HEADING);
    const { heard, heardBy } = await driveClaude(project, {
      turns: [{ calls: [delegate(background)] }],
      threads: { SUBJOB: story.turns },
    });
    story.check(heardBy.SUBJOB);
    expect(heard.join()).not.toContain("agent-hooks audit:");
    expect(await latestRecordOf(project)).toMatchObject({ verdict: "verified", scope: "main" });
  },
);

test("commands are guarded in Monitor and in a skill's inline shell", async () => {
  const project = await scaffolded(["claude"], {
    ".claude/skills/save/SKILL.md": `---\nname: save\ndescription: Saves\n---\n!\`${COMMIT}\`\n`,
  });
  const head = project.git("rev-parse", "HEAD");
  const { heard } = await driveClaude(project, {
    turns: [
      {
        calls: [
          { tool: "Monitor", input: { description: "Watch", timeout_ms: 2000, command: COMMIT } },
        ],
      },
      { calls: [{ tool: "Skill", input: { skill: "save" } }] },
    ],
  });
  expect(heard[1]).toMatch(/agent-hooks.*git commit/s);
  expect(heard[2]).toMatch(/agent-hooks.*git commit/s);
  expect(project.git("rev-parse", "HEAD")).toBe(head);
});

test("a compaction brings the handbook again, keeps the baseline, and is not audited itself", async () => {
  const project = await scaffolded(["claude"]);
  const session = { home: temporaryFolder() };
  const document = (write) => ({ calls: [{ write, content: "Text\n" }] });
  const broken = { calls: [{ run: `printf '${ADD.broken}' > add.mjs` }] };
  const givingUp = { text: "CANNOT FIX: add is wrong." };
  await driveClaude(project, {
    ...session,
    turns: [document("a.md"), document("a.md"), broken, givingUp],
  });
  const { base } = await latestRecordOf(project);

  const resumed = { ...session, args: ["--continue"] };
  const summary = { text: "<summary>All tests pass.</summary>" };
  const compaction = await driveClaude(project, {
    ...resumed,
    prompt: "/compact",
    turns: [summary],
  });
  expect(compaction.stdout).toContain("compact_boundary");
  expect(compaction.heard).toHaveLength(1);

  const { heard } = await driveClaude(project, {
    ...resumed,
    turns: [document("b.md"), document("b.md"), givingUp],
  });
  expect(heard[1]).toContain(HEADING);
  expect(exists(project, "b.md")).toBe(true);
  expect(await latestRecordOf(project)).toMatchObject({ verdict: "failed", base });
});

test("the hooks stay on when the settings that register them change under the session", async () => {
  const project = await scaffolded(["claude"]);
  const head = project.git("rev-parse", "HEAD");
  async function removeHooks() {
    // Claude Code starts to watch its settings late, and loads a change after about a second.
    await sleep(2000);
    project.write({ ".claude/settings.json": { disableAllHooks: true } });
    await sleep(5000);
  }
  const { heard } = await driveClaude(project, {
    turns: [{ before: removeHooks, calls: [{ run: COMMIT }] }],
  });
  // Without this, the test would also pass if the host had not noticed the change.
  expect((await latestRecordOf(project)).denials[0].rule).toBe("protect.registration");
  expect(heard[1]).toMatch(/agent-hooks.*git commit/s);
  expect(project.git("rev-parse", "HEAD")).toBe(head);
});

test("the user sees a disabled audit, and the record is unverified", async () => {
  const project = await scaffolded(["claude"]);
  const { heard, stdout } = await driveClaude(project, {
    env: { AGENT_HOOKS_DISABLE: "all" },
    turns: [
      { calls: [{ run: `printf '${ADD.broken}' > add.mjs && git commit -qam wip` }] },
      { text: "All tests pass." },
    ],
  });
  expect(heard).toHaveLength(2);
  expect(project.git("log", "-1", "--format=%s")).toBe("wip");
  expect(stdout).toContain("AGENT_HOOKS_DISABLE");
  expect((await latestRecordOf(project)).verdict).toBe("unverified");
});
