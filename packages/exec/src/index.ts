export { type ProcessResult, type RunOptions, run, runShell } from "./run.ts";
