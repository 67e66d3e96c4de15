import path from "node:path";
import picomatch from "picomatch";
import { exists, foldersUpFrom, isInside, realPath, withSlashes } from "../files/disk.ts";
import type { FileWrite } from "../reading.ts";
import { UNKNOWN } from "../shell/markers.ts";

const MAX_GLOB_LENGTH = 200;

/** A file or a folder to protect, looked up once however many writes are set against it. */
export interface Guarded {
  file: string;
  /** The path itself and, for a link, where it leads. */
  places: string[];
  /** Of those, the ones that exist. */
  existing: string[];
  /** These with all the folders above them: removing any of them removes the file. */
  holders: string[];
}

export function guarded(file: string): Guarded {
  const places = [...new Set([file, realPath(file)])];
  const existing = places.filter(exists);
  return { file, places, existing, holders: existing.flatMap(foldersUpFrom) };
}

/** The real places that a write may land on. */
export function targetsOf({ path: file, effect }: FileWrite): string[] {
  // Removing a link leaves its target alone.
  const own = path.join(realPath(path.dirname(file)), path.basename(file));
  const targets = effect === "remove" ? [own] : [own, realPath(file)];
  // In `"$ROOT/agent-hooks.config.json"`, the variable may well name the project.
  const [, afterUnknown = ""] = file.split(UNKNOWN);
  if (/agent-hooks|settings/.test(afterUnknown)) {
    targets.push(realPath(file.replaceAll(path.sep + UNKNOWN, "")));
  }
  return [...new Set(targets)];
}

/** Tells which guarded files a write to `target` changes. */
export function reachOf(write: FileWrite, target: string): (file: Guarded) => boolean {
  const matchesGlob = write.source === undefined ? undefined : globMatcher(target);
  return ({ places, existing, holders }) => {
    if (places.some((place) => target === place || target.startsWith(place + path.sep)))
      return true;
    const affected = write.effect === "remove" ? holders : existing;
    return affected.some((file) => file === target || matchesGlob?.(file));
  };
}

function globMatcher(glob: string): ((file: string) => boolean) | undefined {
  if (!/[*?[]/.test(glob)) return undefined;
  // The folders that exist are meant literally, whatever characters their names hold.
  const base = foldersUpFrom(path.dirname(glob)).find(exists) ?? glob;
  const pattern = withSlashes(path.relative(base, glob));
  if (pattern === "" || pattern.length > MAX_GLOB_LENGTH) return undefined;
  // `**` comes from `find`, which sees hidden files. The shell's own globs do not.
  const isMatch = picomatch(pattern, { dot: pattern.includes("**"), nonegate: true });
  return (file) => isInside(file, base) && isMatch(withSlashes(path.relative(base, file)));
}
