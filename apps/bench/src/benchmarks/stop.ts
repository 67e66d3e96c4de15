import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { HOSTS, type Sample } from "@agent-hooks/protocol";
import { CLI_BIN } from "@agent-hooks/testkit";
import { generatedProject, settle } from "../generated-project.ts";
import { checkTarget, printTimings, runNode, timeInterleaved } from "../timing.ts";

/** The whole hook process at a stop with nothing to check, in a small and in a large repository. */
export async function run(): Promise<void> {
  for (const fileCount of [100, 50_000]) {
    const project = generatedProject(fileCount);
    await settle(project);
    const cwd = project.root;
    const env = { PATH: process.env.PATH };
    const hook = (sample: Sample): void => {
      const input = JSON.stringify(HOSTS.claude.samplePayload(sample));
      const reply = runNode([CLI_BIN, "hook", "claude"], { cwd, env, input });
      if (reply.includes("agent-hooks")) throw new Error(`Expected silence, not: ${reply}`);
    };
    hook({ kind: "session-start", cwd, sessionId: "bench" });

    const timings = await timeInterleaved(
      {
        "node -e 0": () => runNode(["-e", "0"], { env }),
        "git status": () => execFileSync("git", ["status"], { cwd, env }),
        stop: () =>
          hook({ kind: "stop", cwd, sessionId: "bench", summary: "It is in src/, line 3." }),
      },
      { warmUp: 3 },
    );
    console.log(`${fileCount} files`);
    printTimings(timings);
    const [node, status, stop] = [timings["node -e 0"], timings["git status"], timings.stop];
    if (fileCount === 100) checkTarget("times node -e 0", stop.median / node.median, 4);
    else
      checkTarget(
        "times (4 node -e 0 + 3 git status)",
        stop.median / (4 * node.median + 3 * status.median),
        1,
      );
    console.log();
    fs.rmSync(cwd, { recursive: true });
  }
}
