import fs from "node:fs";
import path from "node:path";
import { REPOSITORY_ROOT, temporaryFolder } from "@agent-hooks/testkit";
import { checkTarget, runNode } from "../timing.ts";

const MEGABYTE = 1024 * 1024;
const STOP_EVENTS = {
  claude: "Stop",
  codex: "Stop",
  gemini: "AfterAgent",
  copilot: "SubagentStop",
};

/** Runs in a process of its own, so that the peak is the reader's. */
const READ_ALL = `
  import { findHost } from "@agent-hooks/protocol";
  const [host, hook_event_name, transcript_path] = process.argv.slice(1);
  const payload = { hook_event_name, transcript_path, last_assistant_message: "" };
  const { event } = await findHost(host).receive(payload);
  let steps = 0;
  for await (const _ of event.readTranscript()) steps++;
  const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
  console.log(steps, maxRSS / 1024, (userCPUTime + systemCPUTime) / 1e6);`;

/** Reads a 200 MB transcript of each host: a captured one, repeated. */
export function run(): void {
  const folder = temporaryFolder();
  const file = path.join(folder, "transcript.jsonl");
  try {
    for (const [host, event] of Object.entries(STOP_EVENTS)) {
      writeTranscript(host, file);
      const output = runNode(["--input-type=module", "-e", READ_ALL, host, event, file], {
        cwd: import.meta.dirname,
      });
      const [steps = 0, peak = 0, seconds = 0] = output.split(" ").map(Number);
      if (steps === 0) throw new Error(`No step was read from the transcript of ${host}.`);
      checkTarget(`${host}, ${steps} steps in ${seconds.toFixed(1)} s of CPU, peak MB`, peak, 200);
    }
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

function writeTranscript(host: string, file: string): void {
  const fixture = path.join(
    REPOSITORY_ROOT,
    "packages/protocol/src/fixtures",
    host,
    "transcript.jsonl",
  );
  const rows = fs.readFileSync(fixture, "utf8");
  fs.writeFileSync(file, "");
  for (let copy = 0; copy * rows.length < 200 * MEGABYTE; copy++) {
    fs.appendFileSync(file, rows.replaceAll('"id":"run_', `"id":"${copy}_`));
  }
}
