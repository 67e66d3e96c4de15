import { accept } from "@agent-hooks/auditor";
import type { Command } from "commander";
import { oneLine } from "../report/index.ts";

export function registerAccept(program: Command): void {
  program
    .command("accept")
    .description("Accept a review, for this tree and base only (for people, not agents)")
    .action(async () => {
      for (const { baseLabel, findings } of await accept({ cwd: process.cwd() })) {
        console.log(oneLine(`Accepted, against ${baseLabel}:`));
        for (const { effect, message } of findings) {
          if (effect === "review") console.log(`- ${oneLine(message)}`);
        }
      }
      process.exitCode = 0;
    });
}
