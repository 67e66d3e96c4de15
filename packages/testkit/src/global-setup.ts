import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { provisionPythonTools } from "./python-tools.ts";

/** Gives the run one temporary folder, so that whatever a test leaves there is removed with it. */
export default async function setup(): Promise<() => void> {
  await provisionPythonTools();
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), "agent-hooks-tests-")));
  process.env.TMPDIR = folder;
  process.env.GIT_CONFIG_GLOBAL = path.join(folder, "no-gitconfig");
  process.env.XDG_STATE_HOME = path.join(folder, "state");
  delete process.env.AGENT_HOOKS_DISABLE;
  return () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
