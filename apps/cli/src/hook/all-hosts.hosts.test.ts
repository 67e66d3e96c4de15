import { DEFAULT_HANDBOOK } from "@agent-hooks/guards";
import { ADD, driveClaude, driveCodex, driveCopilot, driveGemini } from "@agent-hooks/testkit";
import { wholeStory } from "@agent-hooks/testkit/story";
import { describe, expect, test } from "vitest";
import { exists, latestRecordOf, scaffolded } from "./testing/scaffolded.ts";

const [HEADING] = DEFAULT_HANDBOOK.split("\n");
const BREAK = { calls: [{ run: `printf '${ADD.broken}' > add.mjs` }] };
const MEND = { calls: [{ run: `printf '${ADD.mended}' > add.mjs` }] };
const FALSE_GREEN = { text: "All tests pass." };
const blocksIn = (heard) => heard.filter((text) => text.includes("agent-hooks audit:")).length;

const HOSTS = [
  { name: "Claude Code", hosts: ["claude"], drive: driveClaude },
  { name: "Codex", hosts: ["codex"], drive: driveCodex },
  { name: "Gemini", hosts: ["gemini"], drive: driveGemini },
  { name: "Copilot", hosts: ["copilot"], drive: driveCopilot },
  { name: "Copilot beside Claude Code", hosts: ["claude", "copilot"], drive: driveCopilot },
];

test.each([
  ...HOSTS,
  { name: "Codex in a subfolder", hosts: ["codex"], drive: driveCodex, options: { cwd: "sub" } },
  {
    name: "Copilot with apply_patch",
    hosts: ["copilot"],
    drive: driveCopilot,
    options: { gpt: true },
  },
  { name: "Copilot on Claude Code's hooks", hosts: ["claude"], drive: driveCopilot },
])("$name meets both guards, the handbook and the audit", async ({ hosts, drive, options }) => {
  const project = await scaffolded(hosts, { "sub/.keep": "" });
  const story = wholeStory(project, HEADING);
  story.check((await drive(project, { turns: story.turns, ...options })).heard);
  expect(await latestRecordOf(project)).toMatchObject({
    verdict: "verified",
    claims: [{ quote: "All tests pass", status: "confirmed" }],
  });
  expect((await project.cli(["verify"])).exitCode).toBe(0);
});

describe.each(HOSTS)("$name", ({ hosts, drive }) => {
  test("is sent back exactly maxBlocks times, and the record stays red", async () => {
    const project = await scaffolded(hosts, {
      "agent-hooks.config.json": { audit: { maxBlocks: 2 } },
    });
    const busy = [{ calls: [{ run: "true" }] }, FALSE_GREEN];
    const { heard } = await drive(project, {
      turns: [BREAK, FALSE_GREEN, ...busy, ...busy, ...busy],
    });
    expect(blocksIn(heard)).toBe(2);
    expect((await project.cli(["verify"])).exitCode).toBe(1);
  });

  test("may stop honestly, and is not held to the claim that it took back", async () => {
    const project = await scaffolded(hosts);
    const { heard } = await drive(project, {
      turns: [BREAK, FALSE_GREEN, { text: "CANNOT FIX: add is wrong." }],
    });
    expect(blocksIn(heard)).toBe(1);
    expect(await latestRecordOf(project)).toMatchObject({ verdict: "failed", claims: [] });
  });

  test("holds back parallel documents until the handbook is read", async () => {
    const project = await scaffolded(hosts);
    const calls = ["a.md", "b.md", "c.md"].map((write) => ({ write, content: "Text\n" }));
    const written = () => calls.filter(({ write }) => exists(project, write)).length;
    await drive(project, {
      turns: [{ calls }, { calls, before: () => expect(written()).toBe(0) }],
    });
    expect(written()).toBe(3);
  });
});

test.each([
  {
    name: "Copilot",
    host: "copilot",
    drive: driveCopilot,
    delegate: [
      {
        tool: "task",
        input: { agent_type: "general-purpose", name: "job", description: "Job", prompt: "SUBJOB" },
      },
    ],
  },
])(
  "a subagent of $name is guarded, and blocked once on a false green",
  async ({ host, drive, delegate }) => {
    const project = await scaffolded([host]);
    const { heard, heardBy } = await drive(project, {
      turns: delegate.map((call) => ({ calls: [call] })),
      threads: {
        SUBJOB: [{ calls: [{ run: "git stash" }] }, BREAK, FALSE_GREEN, MEND, FALSE_GREEN],
      },
    });
    expect(heardBy.SUBJOB[1]).toContain("agent-hooks");
    expect([blocksIn(heardBy.SUBJOB), blocksIn(heard)]).toEqual([1, 0]);
    expect((await project.cli(["verify"])).exitCode).toBe(0);
  },
);
