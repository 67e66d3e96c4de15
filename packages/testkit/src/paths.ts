import path from "node:path";
import { fileURLToPath } from "node:url";

export const TESTKIT_ROOT: string = fileURLToPath(new URL("..", import.meta.url));
export const REPOSITORY_ROOT: string = path.resolve(TESTKIT_ROOT, "../..");
/** The ignored folder into which tests install other programs. */
export const TOOLS_DIR: string = path.join(REPOSITORY_ROOT, ".tools");
export const PYTHON_ENV: string = path.join(TOOLS_DIR, "python");
export const CLI_BIN: string = path.join(REPOSITORY_ROOT, "apps/cli/dist/bin/agent-hooks.cjs");
export const CREATE_BIN: string = path.join(
  REPOSITORY_ROOT,
  "packages/create-agent-hooks/dist/bin.js",
);
