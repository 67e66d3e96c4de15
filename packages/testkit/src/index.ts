export { ADD, calculatorProject } from "./calculator.ts";
export { driveClaude } from "./hosts/claude.ts";
export { driveCodex } from "./hosts/codex.ts";
export { driveCopilot } from "./hosts/copilot.ts";
export { driveGemini } from "./hosts/gemini.ts";
export type { Call, HostRun, Script, Turn } from "./hosts/script.ts";
export { CLI_BIN, CREATE_BIN, PYTHON_ENV, REPOSITORY_ROOT, TOOLS_DIR } from "./paths.ts";
export { isRunning } from "./processes.ts";
export { type CommandResult, type Files, TestProject, temporaryFolder } from "./project.ts";
