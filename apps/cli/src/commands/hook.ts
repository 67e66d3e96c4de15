import { HOSTS } from "@agent-hooks/protocol";
import type { Command } from "commander";
import { runHookProcess } from "../hook/main.ts";

/** For the help and for mistakes of usage: a well-formed `hook <host>` never gets this far. */
export function registerHook(program: Command): void {
  program
    .command("hook")
    .description("answer one event of a coding agent: payload on stdin, reply on stdout")
    .argument("<host>", Object.keys(HOSTS).join(", "))
    .action(async (host: string) => {
      await runHookProcess(host);
      process.exitCode = 0;
    });
}
