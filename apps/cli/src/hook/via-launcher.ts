import type { Decision } from "@agent-hooks/protocol";
import { launcherProject } from "./anchor.ts";

const LAUNCH = "node .agent-hooks/hook.cjs";
/** One of our commands as advice, and not the `agent-hooks audit:` that opens a message. */
export const ADVICE =
  /(?<![\w./-])agent-hooks(?= (accept|audit|batch|doctor|gates|mutate|report|verify)\b(?!:))/g;
/** A block's reason stays below this, and leaves room for one short line. */
const LONGEST_TEXT = 8000;

/** A project that has the launcher may have no `agent-hooks` on PATH, so advice must name that. */
export function viaLauncher(decision: Decision, project = launcherProject()): Decision {
  if (project === undefined) return decision;
  const notice = decision.notice && reword(decision.notice);
  if (decision.kind === "block") return { ...decision, notice, reason: reword(decision.reason) };
  // A denial quotes the agent's own command, which must stay as it was typed.
  if (decision.kind !== "pass") return { ...decision, notice };
  return { ...decision, notice, context: decision.context && reword(decision.context) };
}

function reword(text: string): string {
  const reworded = text.replace(ADVICE, LAUNCH);
  if (reworded === text || reworded.length < LONGEST_TEXT) return reworded;
  return `${text}\nHere, \`agent-hooks\` is typed as \`${LAUNCH}\`.`;
}
