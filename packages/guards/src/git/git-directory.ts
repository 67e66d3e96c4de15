import path from "node:path";
import { exists, isInside, withSlashes } from "../files/disk.ts";
import { locateRepository } from "../files/repository.ts";
import type { FileWrite } from "../reading.ts";

/** The git directory itself, or a part without which git loses commits. */
const HISTORY = /^(|\*|HEAD|packed-refs|logs|(objects|refs)(\/.*)?)$/;
/** What a crashed git leaves behind. */
const LEFTOVER = /\.lock$|\/tmp_[^/]*$/;

/** The two ways to do git's harm without git: removing its history, or disabling a hook. */
export function damageOf(write: FileWrite, cwd: string): "history" | "hook" | undefined {
  const commonDir = write.path.includes(".git") && locateRepository(cwd)?.commonDir;
  if (!commonDir || !isInside(write.path, commonDir)) return undefined;
  const name = withSlashes(path.relative(commonDir, write.path));
  if (/^hooks(\/|$)/.test(name)) return disablesHook(write) ? "hook" : undefined;
  const losesHistory = write.effect === "remove" && HISTORY.test(name) && !LEFTOVER.test(name);
  return losesHistory ? "history" : undefined;
}

/** A hook may be added, and made executable. */
function disablesHook({ path: file, effect, unexecutable = false }: FileWrite): boolean {
  if (file.endsWith(".sample")) return false;
  return effect === "remove" || unexecutable || (effect === "write" && exists(file));
}
