export { CLI_BIN, PYTHON_ENV, REPOSITORY_ROOT, TOOLS_DIR } from "./paths.ts";
export { isRunning } from "./processes.ts";
export { type CommandResult, type Files, TestProject, temporaryFolder } from "./project.ts";
