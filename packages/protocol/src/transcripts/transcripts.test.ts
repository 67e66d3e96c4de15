import fs from "node:fs";
import path from "node:path";
import { temporaryFolder } from "@agent-hooks/testkit";
import { expect, test } from "vitest";
import { captured, capturedFile } from "../fixtures/captured.ts";
import { findHost } from "../hosts/index.ts";

async function stopOf(name, fields = {}) {
  const [host] = name.split("/");
  const transcript_path = capturedFile(`${host}/transcript.jsonl`);
  return (await findHost(host).receive(captured(name, { transcript_path, ...fields }))).event;
}

async function stepsOf(event) {
  const steps = [];
  for await (const { action, succeeded } of event.readTranscript()) {
    const subject = action.command ?? action.tool ?? path.basename(action.files[0].path);
    steps.push(`${subject}: ${succeeded}`);
  }
  return steps;
}

function fileWith(text) {
  const file = path.join(temporaryFolder(), "events.jsonl");
  fs.writeFileSync(file, text);
  return file;
}

const linesOf = (host) =>
  fs.readFileSync(capturedFile(`${host}/transcript.jsonl`), "utf8").split(/(?<=\n)/);
const CLAUDE_STEPS = [
  "README.md: true",
  "echo 1 failing >&2; exit 1: false",
  "echo 1 passing: true",
];
const START = ["echo hi; exit 3: false", "a.md: true"];

test.each([
  // The transcript also holds a `git commit` that a hook denied.
  ["claude", CLAUDE_STEPS],
  ["codex", [...START, "pwd: true", "echo ok: true"]],
  ["gemini", [...START, "true: true", "echo ok: true"]],
  ["copilot", [...START, "echo sub: true", "task: true", "echo ok: true"]],
])("reads what ran from a transcript of %s", async (host, steps) => {
  expect(await stepsOf(await stopOf(`${host}/stop`))).toEqual(steps);
});

test("a subagent's stop reads its own steps", async () => {
  const agent_transcript_path = fileWith(linesOf("claude").slice(0, 3).join(""));
  expect(await stepsOf(await stopOf("claude/subagent-stop", { agent_transcript_path }))).toEqual([
    "README.md: true",
  ]);
  const agent_id = "9badddea-28a5-4975-bda7-f36383fd42ca";
  expect(await stepsOf(await stopOf("copilot/subagent-stop", { agent_id }))).toEqual([
    "echo sub: true",
  ]);
});

test("overlong, damaged and unfinished lines cost only themselves", async () => {
  const lines = linesOf("claude");
  const long = `{"type":"tool_result","text":"${"é".repeat(6_000_000)}"}\n`;
  const text = [...lines.slice(0, 4), long, '{"tool_use"\n', ...lines.slice(4), '{"tool_use'].join(
    "",
  );
  expect(await stepsOf(await stopOf("claude/stop", { transcript_path: fileWith(text) }))).toEqual(
    CLAUDE_STEPS,
  );
});

test("no row is lost where one read of the file ends and the next begins", async () => {
  const transcript_path = fileWith(linesOf("claude").join("").repeat(300));
  expect(await stepsOf(await stopOf("claude/stop", { transcript_path }))).toHaveLength(900);
});

test.each(["/no/such/file", "/", "/dev/zero"])("%s has no steps", async (transcript_path) => {
  expect(await stepsOf(await stopOf("claude/stop", { transcript_path }))).toEqual([]);
});

test("Gemini's newest reply is told from those that it was joined to", async () => {
  const event = await stopOf("gemini/stop", { prompt_response: "Looking.\nFirst.\nSecond.\nline" });
  expect(event.summary).toBe("Second.\nline");
  expect(event.cumulative).toBeUndefined();
  expect(await stopOf("gemini/stop", { prompt_response: "Third." })).toMatchObject({
    summary: "Third.",
    cumulative: true,
  });
});

test("Copilot's message is awaited while the transcript still ends at an earlier stop", async () => {
  const lines = linesOf("copilot");
  const written = lines.findIndex((line) => line.includes('"content":"First."')) + 2;
  const transcript_path = fileWith(lines.slice(0, written).join(""));
  setTimeout(() => fs.appendFileSync(transcript_path, lines.slice(written).join("")), 60);
  const timestamp = "2026-12-25T05:38:35.835Z";
  expect((await stopOf("copilot/stop", { transcript_path, timestamp })).summary).toBe(
    "Second.\nline",
  );
});
