import path from "node:path";
import { quoteForShell } from "@agent-hooks/protocol";
import { launcherProject } from "../hook/anchor.ts";
import { ADVICE } from "../hook/via-launcher.ts";

/** Advice in the form that works here: whoever ran the launcher may have no `agent-hooks` on PATH. */
export function asTyped(text: string, script = process.argv[1] ?? "", cwd = process.cwd()): string {
  if (launcherProject(script) === undefined) return text;
  const launcher = path.relative(cwd, script).replaceAll(path.sep, "/");
  // The way there is only ever `..`, unless it was started from outside the project.
  const word = /^[\w./-]+$/.test(launcher) ? launcher : quoteForShell(launcher);
  return text.replace(ADVICE, () => `node ${word}`);
}
