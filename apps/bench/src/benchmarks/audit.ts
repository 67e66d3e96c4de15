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
  verdict: string;
  gates: { checks: Check[] }[];
}

/**
 * A full audit of a real project, beside its tools run one after another: the commands given, or
 * else those that the audit itself names to reproduce each check. Give the project a small
 * uncommitted change: with none, the audit judges all files and those commands name only some.
 */
export async function run([cwd, ...given]: string[]): Promise<void> {
  if (!cwd || !path.isAbsolute(cwd)) throw new Error(USAGE);
  const options = { cwd, encoding: "utf8", maxBuffer: 2 ** 28 } as const;
  const audit = (): Reproducible => {
    const { stdout } = spawnSync(process.execPath, [CLI_BIN, "audit", "--json"], options);
    return requireComplete(JSON.parse(stdout));
  };

  const commands = given.length > 0 ? given : commandsOf(audit());
  console.log(`${commands.join("\n")}\n`);

  const inSequence = (): void => {
    for (const command of commands) spawnSync(command, { ...options, shell: true });
  };
  const timings = await timeInterleaved({ audit, "one after another": inSequence }, { rounds: 5 });
  printTimings(timings);
  checkTarget("audit / tools", timings.audit.median / timings["one after another"].median, 0.8);
}

/** A tool that does not start takes no time, and a failure adds runs that the tools alone do not make. */
function requireComplete(record: Reproducible): Reproducible {
  const checks = record.gates.flatMap((gate) => gate.checks);
  const unchecked = checks.find(({ status }) => status === "error");
  if (unchecked)
    throw new Error(`The ${unchecked.gate} gate could not check. Run the audit for why.`);
  if (record.verdict === "verified") return record;
  throw new Error(`The verdict is ${record.verdict}. Measure a change that is verified.`);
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
