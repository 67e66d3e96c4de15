import type { Behaviour } from "../programs/program.ts";
import type { Invocation } from "../reading.ts";
import type { Trace } from "../shell/trace.ts";
import { MANAGERS } from "./managers/index.ts";

/** A package manager as a wrapper: `uv run`, `pnpm exec` and their like. */
export function managerProgram(invocation: Invocation, { reading }: Trace): Behaviour {
  const action = MANAGERS.get(invocation.program)?.read(invocation, reading.invocations);
  return action?.runs ? { launches: [{ ...action.runs, cwd: action.folder }] } : {};
}
