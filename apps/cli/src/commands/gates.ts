import { runGates } from "@agent-hooks/auditor";
import type { Command } from "commander";
import { policyOf } from "../config/index.ts";
import { EXIT } from "../errors.ts";
import { interruptibly } from "../interrupts.ts";
import { renderGates, withProgress } from "../report/index.ts";

const EXIT_CODES = { passed: 0, failed: EXIT.failed, error: EXIT.unverified };

export function registerGates(program: Command): void {
  program
    .command("gates")
    .description("Run the gates while you work; writes no record")
    .argument("[names...]", "the gates to run (default: all)")
    .option("--fix", "first format the changed files and apply safe lint fixes")
    .option("--base <ref>", "what to compare with (default: HEAD)")
    .action(async (names: string[], flags: { fix?: boolean; base?: string }) => {
      const options = { ...flags, cwd: process.cwd(), names, policy: policyOf };
      const { gates, outcome } = await interruptibly((signal) =>
        withProgress((onProgress) => runGates({ ...options, signal, onProgress })),
      );
      process.stdout.write(renderGates(gates));
      process.exitCode = EXIT_CODES[outcome];
    });
}
