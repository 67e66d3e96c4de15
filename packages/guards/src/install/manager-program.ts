import path from "node:path";
import { isOneOf } from "../options.ts";
import type { Behaviour, Launch } from "../programs/program.ts";
import type { Invocation } from "../reading.ts";
import { DOWNLOADED } from "../shell/markers.ts";
import type { Trace } from "../shell/trace.ts";
import { MANAGERS } from "./managers/index.ts";

/** A package manager as a wrapper: `uv run`, `pnpm exec` and their like. */
export function managerProgram(invocation: Invocation, trace: Trace): Behaviour {
  const action = MANAGERS.get(invocation.program)?.read(invocation, trace.reading.invocations);
  const launches: Launch[] = action?.runs ? [{ ...action.runs, cwd: action.folder }] : [];
  if (installsDownload(invocation, trace)) launches.push({ words: [DOWNLOADED] });
  return { launches };
}

/** A local path passes, but not one that the same command has just fetched. */
function installsDownload({ args, cwd }: Invocation, trace: Trace): boolean {
  return (
    args.some((arg) => isOneOf(arg, "install add i -i -U --install")) &&
    args.some((arg) => trace.writtenTo(path.resolve(cwd, arg))?.startsWith(DOWNLOADED))
  );
}
