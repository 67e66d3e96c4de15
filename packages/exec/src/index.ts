export { type ProcessResult, type RunOptions, run, runShell } from "./run.ts";
export { runSealed } from "./run-sealed.ts";
export { canSeal } from "./seal.ts";
