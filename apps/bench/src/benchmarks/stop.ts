import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { HOSTS, type Sample } from "@agent-hooks/protocol";
import { CLI_BIN } from "@agent-hooks/testkit";
import { generatedProject, settle } from "../generated-project.ts";
import { checkTarget, printTimings, runNode, timeInterleaved } from "../timing.ts";

/** None claims that a check passes, which would be something to check. */
const SUMMARIES = {
  plain: "It is in src/, line 3.",
  "near a claim": `The parser passes the error on, and the tests for that are in \`test/\`.

- Lint and types were not run, since nothing changed.
- If the build fails, look at the warnings first: 2 of 3 are about formatting.`,
  "names a file": "- Added `src/0/module1.js`, says the log of the last release.",
  "claims a file": "I added `src/0/module1.js`.",
};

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

    const stop = (summary: string) => () =>
      hook({ kind: "stop", cwd, sessionId: "bench", summary });
    const timings = await timeInterleaved(
      {
        node: () => runNode(["-e", "0"], { env }),
        "git status": () => execFileSync("git", ["status"], { cwd, env }),
        plain: stop(SUMMARIES.plain),
        "near a claim": stop(SUMMARIES["near a claim"]),
        "names a file": stop(SUMMARIES["names a file"]),
        "claims a file": stop(SUMMARIES["claims a file"]),
      },
      { warmUp: 3 },
    );
    console.log(`${fileCount} files`);
    printTimings(timings);
    const { node, "git status": status, ...stops } = timings;
    const slowest = Math.max(...Object.values(stops).map(({ median }) => median));
    if (fileCount === 100) checkTarget("times node -e 0", slowest / node.median, 4);
    else
      checkTarget(
        "times (4 node -e 0 + 3 git status)",
        slowest / (4 * node.median + 3 * status.median),
        1,
      );
    console.log();
    fs.rmSync(cwd, { recursive: true });
  }
}
