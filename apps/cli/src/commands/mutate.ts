import { type Command, Option } from "commander";
import { type MutateFlags, parseBudget, parseShard, parseWorkers } from "../mutation/arguments.ts";

export function registerMutate(program: Command): void {
  program
    .command("mutate")
    .description("Change the changed lines on purpose, and list the changes that no test notices")
    .argument("[files...]", "FILE, FILE:FROM-TO or a folder, in place of the changed lines")
    .option("--base <ref>", "what to compare with (default: HEAD)")
    .option("--whole-files", "mutate all of each changed file")
    .option("--json", "print the report in the mutation-testing-report-schema")
    .option("--html <file>", "also write the report as one page that works offline")
    .option("--budget <seconds>", "stop after this long, with partial results", parseBudget)
    .option("--workers <count>", "how many mutants to test side by side", parseWorkers)
    .option("--no-cache", "test every mutant again")
    .option("--shard <i/n>", "test part i of n of the mutants", parseShard)
    .addOption(
      new Option("--watch", "run again after each edit, with warm workers").conflicts("shard"),
    )
    .addOption(
      new Option(
        "--merge",
        "run nothing: join the --json reports of shards, given as files",
      ).conflicts(["base", "wholeFiles", "budget", "shard", "watch"]),
    )
    .action(async (files: string[], flags: MutateFlags) => {
      // Loaded on demand, so that no other command pays for the parser.
      const { mutate } = await import("../mutation/mutate.ts");
      process.exitCode = await mutate(files, flags);
    });
}
