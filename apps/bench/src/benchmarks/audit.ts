import { spawnSync } from "node:child_process";
import path from "node:path";
import { CLI_BIN } from "@agent-hooks/testkit";
import { checkTarget, printTimings, timeInterleaved } from "../timing.ts";

const USAGE = "Usage: npm run bench -- audit <absolute path of a project> [<command>…]";

interface Check {
  gate: string;
  project: string;
  status: string;
  command?: string;
}

interface Reproducible {
  gates: { checks: Check[] }[];
}

/**
 * A full audit of a real project, beside its tools run one after another: the commands given, or
 * else those that the audit itself names to reproduce each check.
 */
export async function run([cwd, ...given]: string[]): Promise<void> {
  if (!cwd || !path.isAbsolute(cwd)) throw new Error(USAGE);
  const options = { cwd, encoding: "utf8", maxBuffer: 2 ** 28 } as const;
  const audit = (): Reproducible =>
    JSON.parse(spawnSync(process.execPath, [CLI_BIN, "audit", "--json"], options).stdout);

  const commands = given.length > 0 ? given : commandsOf(audit());
  console.log(`${commands.join("\n")}\n`);

  const inSequence = (): void => {
    for (const command of commands) spawnSync(command, { ...options, shell: true });
  };
  const timings = await timeInterleaved({ audit, "one after another": inSequence }, { rounds: 5 });
  printTimings(timings);
  checkTarget("audit / tools", timings.audit.median / timings["one after another"].median, 0.8);
}

/** Each tool once. Our own scans have no tool to stand beside them, so the audit does them on top. */
function commandsOf({ gates }: Reproducible): string[] {
  const ran = gates.flatMap(({ checks }) => checks).filter(({ status }) => status !== "skipped");
  const isRunForCoverage = ({ gate, project }: Check): boolean =>
    gate === "tests" && ran.some((other) => other.gate === "coverage" && other.project === project);
  const commands = ran
    .filter((check) => !isRunForCoverage(check))
    .flatMap(({ command }) => command ?? []);
  return [...new Set(commands)].filter((command) => !command.includes("agent-hooks"));
}
