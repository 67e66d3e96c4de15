import v8 from "node:v8";
import { Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { COMMANDS } from "./commands/index.ts";
import { EXIT, reportError } from "./errors.ts";

/** Runs one command line. Commands leave their result in `process.exitCode`. */
export async function main(args: string[]): Promise<void> {
  // With memory to spare, V8 lets garbage pile up to several times what is in use.
  v8.setFlagsFromString("--heap-growing-percent=20");
  // Nor need it set 30 MB aside for what dies young.
  v8.setFlagsFromString("--semi-space-growth-factor=1");
  const program = new Command("agent-hooks")
    .description(manifest.description)
    .version(manifest.version)
    .enablePositionalOptions()
    .showHelpAfterError("Run `agent-hooks --help` for the commands and their options.")
    .exitOverride();
  for (const register of COMMANDS) register(program);

  // A reader that leaves early, as `head` does, must not end an agent or change a verdict.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", ignoreClosedReader);

  // A command that ends without setting a result must not look like a success.
  process.exitCode = EXIT.unverified;
  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT.usage;
    else process.exitCode = reportError(error);
  }
  // Compiled code is kept after this, and is good only under the flags that a process starts with.
  v8.setFlagsFromString("--heap-growing-percent=0");
  v8.setFlagsFromString("--semi-space-growth-factor=2");
}

function ignoreClosedReader(error: NodeJS.ErrnoException): void {
  if (error.code !== "EPIPE" && error.code !== "EIO") throw error;
}
