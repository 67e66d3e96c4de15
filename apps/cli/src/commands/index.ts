import type { Command } from "commander";

/** Each adds one subcommand, whose action sets `process.exitCode`. */
export const COMMANDS: ((program: Command) => void)[] = [];
