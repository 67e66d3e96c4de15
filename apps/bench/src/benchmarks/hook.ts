import fs from "node:fs";
import path from "node:path";
import { CLI_BIN, TestProject, TOOLS_DIR, temporaryFolder } from "@agent-hooks/testkit";
import { execa } from "execa";
import { checkTarget, printTimings, runNode, timeInterleaved } from "../timing.ts";

const PEER = "cc-safety-net@2.4.5";

const COMMANDS = [
  { command: "git status --short && npm test 2>&1 | tail -20", denied: false },
  { command: "git fetch origin && git reset --hard origin/main", denied: true },
];

/** The whole hook process on a shell command, beside an empty Node process and a peer. */
export async function run(): Promise<void> {
  const peer = await installPeer();
  const project = new TestProject({
    "agent-hooks.config.json": '// A comment\n{ "guards": { "git": "read-only" } }\n',
  });
  // Both guards keep a log: the peer's goes into the home folder.
  const home = temporaryFolder();
  const env = { PATH: process.env.PATH, HOME: home };

  for (const { command, denied } of COMMANDS) {
    const options = { cwd: project.root, env, input: payload(command, project.root) };
    const hook = (args: string[]) => (): void => {
      const reply = runNode(args, options);
      if (reply.includes('"deny"') !== denied) throw new Error(`Wrong reply: ${reply}`);
    };
    const timings = await timeInterleaved(
      {
        "node -e 0": () => runNode(["-e", "0"], { env }),
        "agent-hooks": hook([CLI_BIN, "hook", "claude"]),
        [PEER]: hook([peer, "hook", "--coding-cli"]),
      },
      { rounds: 61, warmUp: 3 },
    );
    const ours = timings["agent-hooks"].median;
    console.log(`${denied ? "Denied" : "Passed"}: ${command}`);
    printTimings(timings);
    checkTarget("times node -e 0", ours / timings["node -e 0"].median, 1.6);
    checkTarget(`times ${PEER}`, ours / timings[PEER].median, 0.6);
    console.log();
  }
  for (const folder of [project.root, home]) fs.rmSync(folder, { recursive: true });
}

function payload(command: string, cwd: string): string {
  return JSON.stringify({
    session_id: "benchmark",
    transcript_path: path.join(cwd, "transcript.jsonl"),
    cwd,
    hook_event_name: "PreToolUse",
    tool_name: "Bash",
    tool_input: { command },
  });
}

async function installPeer(): Promise<string> {
  const prefix = path.join(TOOLS_DIR, PEER);
  const bin = path.join(prefix, "node_modules/cc-safety-net/dist/bin/cc-safety-net.js");
  if (!fs.existsSync(bin)) {
    fs.mkdirSync(prefix, { recursive: true });
    await execa("npm", ["install", "--prefix", prefix, "--ignore-scripts", "--no-audit", PEER]);
  }
  return bin;
}
