import type { Command } from "commander";
import { EXIT } from "../errors.ts";
import { interruptibly } from "../interrupts.ts";
import { renderRecord } from "../report/index.ts";
import { runAndAudit } from "../run/run.ts";
import { seconds, wholeNumber } from "./numbers.ts";

interface Flags {
  timeout?: number;
  retries: number;
  allowEmpty?: boolean;
  json?: boolean;
}

export function registerRun(program: Command): void {
  program
    .command("run")
    .description("Run an agent, audit its work from outside, and exit with the verdict")
    .usage("[options] -- <command...>")
    .argument("<command...>", "the agent and its arguments; no shell reads them")
    .option("--timeout <seconds>", "end the agent after this long, in each attempt", seconds)
    .option("--retries <count>", "start it again with the findings", wholeNumber(0), 0)
    .option("--allow-empty", "let a run that changes nothing be verified")
    .option("--json", "print the record, and send the agent's output to stderr")
    .passThroughOptions()
    .action(async (command: string[], { json, allowEmpty = false, ...limits }: Flags) => {
      const output = json ? process.stderr : process.stdout;
      const record = await interruptibly((signal) =>
        runAndAudit({ cwd: process.cwd(), command, ...limits, allowEmpty, output, signal }),
      );
      process.stdout.write(json ? renderRecord(record, "json") : `\n${renderRecord(record)}`);
      process.exitCode = EXIT[record.verdict];
    });
}
