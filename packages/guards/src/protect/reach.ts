import path from "node:path";
import picomatch from "picomatch";
import { exists, foldersUpFrom, isInside, realPath, withSlashes } from "../files/disk.ts";
import type { FileWrite } from "../reading.ts";
import { UNKNOWN } from "../shell/markers.ts";

const MAX_GLOB_LENGTH = 1000;

/** The real places that a write may land on. */
export function targetsOf({ path: file, effect }: FileWrite): string[] {
  // Removing a link leaves its target alone.
  const own = path.join(realPath(path.dirname(file)), path.basename(file));
  const targets = effect === "remove" ? [own] : [own, realPath(file)];
  // In `"$ROOT/agent-hooks.config.json"`, the variable may well name the project.
  const isOursByName =
    file.includes(UNKNOWN) && /agent-hooks|settings/.test(file.slice(file.indexOf(UNKNOWN)));
  if (isOursByName) targets.push(realPath(file.replaceAll(path.sep + UNKNOWN, "")));
  return [...new Set(targets)];
}

/** Whether a write to `target` changes `guarded`, which is a file or a folder. */
export function reaches(write: FileWrite, target: string, guarded: string): boolean {
  return [...new Set([guarded, realPath(guarded)])].some((place) => {
    if (isInside(target, place)) return true;
    if (!exists(place)) return false;
    const affected = write.effect === "remove" ? foldersUpFrom(place) : [place];
    return (
      affected.includes(target) || (write.source !== undefined && globMatches(target, affected))
    );
  });
}

function globMatches(glob: string, files: string[]): boolean {
  // The folders that exist are meant literally, whatever characters their names hold.
  const base = foldersUpFrom(path.dirname(glob)).find(exists) ?? glob;
  const pattern = withSlashes(path.relative(base, glob));
  if (!/[*?[]/.test(pattern) || pattern.length > MAX_GLOB_LENGTH) return false;
  // `**` comes from `find`, which sees hidden files. The shell's own globs do not.
  const isMatch = picomatch(pattern, { dot: pattern.includes("**"), nonegate: true });
  return files.some(
    (file) => isInside(file, base) && isMatch(withSlashes(path.relative(base, file))),
  );
}
