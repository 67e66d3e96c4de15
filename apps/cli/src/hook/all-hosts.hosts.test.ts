import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { DEFAULT_HANDBOOK } from "@agent-hooks/guards";
import { ADD, driveClaude, driveCodex, driveCopilot, driveGemini } from "@agent-hooks/testkit";
import { wholeStory } from "@agent-hooks/testkit/story";
import { expect, test } from "vitest";
import { exists, latestRecordOf, scaffolded } from "./testing/scaffolded.ts";

// Each host has its own way to expand the project's root in a command, which a space can break.
process.env.TMPDIR = fs.mkdtempSync(path.join(tmpdir(), "with a space-"));

const [HEADING] = DEFAULT_HANDBOOK.split("\n");
const BREAK = { calls: [{ run: `printf '${ADD.broken}' > add.mjs` }] };
const MEND = { calls: [{ run: `printf '${ADD.mended}' > add.mjs` }] };
const FALSE_GREEN = { text: "All tests pass." };
const blocksIn = (heard) => heard.filter((text) => text.includes("agent-hooks audit:")).length;

const HOSTS = [
  { name: "Claude Code", hosts: ["claude"], drive: driveClaude },
  { name: "Codex", hosts: ["codex"], drive: driveCodex, options: { cwd: "sub" } },
  { name: "Gemini", hosts: ["gemini"], drive: driveGemini },
  { name: "Copilot", hosts: ["copilot"], drive: driveCopilot },
];

test.each([
  ...HOSTS,
  {
    name: "Copilot with apply_patch, on Claude Code's hooks",
    hosts: ["claude"],
    drive: driveCopilot,
    options: { gpt: true },
  },
])("$name meets both guards, the handbook and the audit", async ({ hosts, drive, options }) => {
  const project = await scaffolded(hosts, { "sub/.keep": "" });
  const story = wholeStory(project, HEADING);
  story.check((await drive(project, { turns: story.turns, ...options })).heard);
  expect(await latestRecordOf(project)).toMatchObject({
    verdict: "verified",
    claims: [{ quote: "All tests pass.", status: "confirmed" }],
  });
  expect((await project.cli(["verify"])).exitCode).toBe(0);
});

test.each([
  ...HOSTS,
  { name: "Copilot beside Claude Code", hosts: ["claude", "copilot"], drive: driveCopilot },
])(
  "$name has parallel documents held back, and is sent back maxBlocks times",
  async ({ hosts, drive }) => {
    const project = await scaffolded(hosts, {
      "agent-hooks.config.json": { audit: { maxBlocks: 2 } },
    });
    const calls = ["a.md", "b.md", "c.md"].map((write) => ({ write, content: "Text\n" }));
    const written = () => calls.filter(({ write }) => exists(project, write)).length;
    const { heard } = await drive(project, {
      turns: [
        { calls },
        { calls, before: () => expect(written()).toBe(0) },
        BREAK,
        FALSE_GREEN,
        // A tool call makes some hosts forget that they were blocked.
        { calls: [{ run: "true" }] },
        FALSE_GREEN,
        { text: "I give up." },
      ],
    });
    expect(written()).toBe(3);
    expect(blocksIn(heard)).toBe(2);
    // No claim: only the newest reply counts.
    expect(await latestRecordOf(project)).toMatchObject({ verdict: "failed", claims: [] });
  },
);

test.each([
  {
    host: "codex",
    drive: driveCodex,
    tool: "multi_agent_v1.spawn_agent",
    input: { message: "SUBJOB" },
  },
  {
    host: "copilot",
    drive: driveCopilot,
    tool: "task",
    input: { agent_type: "general-purpose", name: "job", description: "Job", prompt: "SUBJOB" },
  },
])(
  "a subagent of $host is guarded, and blocked once on a false green",
  async ({ host, drive, tool, input }) => {
    const project = await scaffolded([host]);
    // Codex does not wait for its subagents, so the parent's last turn must.
    let finish = () => {};
    const finished = new Promise((resolve) => {
      finish = resolve;
    });
    const { heard, heardBy } = await drive(project, {
      turns: [{ calls: [{ tool, input }] }, { text: "Done.", before: () => finished }],
      threads: {
        SUBJOB: [
          { calls: [{ run: "git stash" }] },
          BREAK,
          FALSE_GREEN,
          MEND,
          { text: "Mended.", before: finish },
        ],
      },
    });
    expect(heardBy.SUBJOB[1]).toContain("agent-hooks");
    expect([blocksIn(heardBy.SUBJOB), blocksIn(heard)]).toEqual([1, 0]);
    expect((await project.cli(["verify"])).exitCode).toBe(0);
  },
);
