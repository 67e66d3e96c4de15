import fs from "node:fs";
import { HOSTS } from "@agent-hooks/protocol";
import { CLI_BIN, TestProject } from "@agent-hooks/testkit";
import { checkTarget, printTimings, runNode, timeInterleaved } from "../timing.ts";

const megabyteOf = (line: string): string => line.repeat(Math.ceil(2 ** 20 / line.length));

const PROSE = "Never run `git reset --hard` here; it's the user's work that goes (all of it).\n";
const EXPANDED = "A line of an ordinary template, in which $name is filled in by the shell.\n";
const PYTHON = 'rows.append({"id": 1, "note": "git reset --hard"})  # only data\n';

const COMMANDS: Record<string, { command: string; denied?: boolean }> = {
  "quoted heredoc": { command: `cat > a.txt <<'EOF'\n${megabyteOf(PROSE)}EOF` },
  "expanded heredoc": { command: `cat > a.txt <<EOF\n${megabyteOf(EXPANDED)}EOF` },
  "heredoc to Python": { command: `python3 - <<'EOF'\n${megabyteOf(PYTHON)}EOF` },
  "past the size limit": { command: `echo ${"x".repeat(3_000_000)}`, denied: true },
  "past the nesting limit": { command: `${"$(".repeat(5000)}ls${")".repeat(5000)}`, denied: true },
};

/** The whole hook process on very large commands. */
export async function run(): Promise<void> {
  const { root: cwd } = new TestProject();
  // Variables such as NODE_EXTRA_CA_CERTS slow the start of every Node process.
  const env = { PATH: process.env.PATH };
  const contenders = Object.entries(COMMANDS).map(([name, { command, denied = false }]) => {
    const input = JSON.stringify(
      HOSTS.claude.samplePayload({ kind: "before-tool", cwd, sessionId: "benchmark", command }),
    );
    const judge = (): void => {
      const reply = runNode([CLI_BIN, "hook", "claude"], { cwd, env, input });
      if (reply.includes('"deny"') !== denied) throw new Error(`Wrong reply for ${name}: ${reply}`);
    };
    return [name, judge] as const;
  });
  const timings = await timeInterleaved(Object.fromEntries(contenders), { rounds: 11 });
  printTimings(timings);
  checkTarget(
    "slowest, in ms",
    Math.max(...Object.values(timings).map(({ median }) => median)),
    200,
  );
  fs.rmSync(cwd, { recursive: true });
}
