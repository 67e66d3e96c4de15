import path from "node:path";
import { realPath, withSlashes } from "../files/disk.ts";
import type { Behaviour } from "./program.ts";

/** The launcher, the package's bin, and the runtime's copy of it. */
const ENTRY = /(^|\/)(\.agent-hooks\/hook(\.cjs)?|agent-hooks(\.cjs)?)$/;

/** Recognises the agent-hooks command under the name of any of its files. */
export function asOwnCommand(file: string, args: string[], cwd: string): Behaviour | undefined {
  const resolved = path.resolve(cwd, file);
  const isOurs = [resolved, realPath(resolved)].some((each) => ENTRY.test(withSlashes(each)));
  return isOurs ? { launches: [{ words: ["agent-hooks", ...args] }] } : undefined;
}
