import fs from "node:fs";
import path from "node:path";
import { UsageError } from "@agent-hooks/protocol";

/** A file of the project, as it was found. */
export interface ProjectFile {
  /** Relative to the root, with forward slashes. */
  name: string;
  /** Where it really is or would be, links followed. */
  realPath: string;
  bytes: Buffer | undefined;
  isLink: boolean;
  /** Why it must not be written, as the end of a sentence that starts with its name. */
  obstacle?: string;
}

export function readProjectFile(root: string, name: string): ProjectFile {
  const file = path.join(root, name);
  try {
    const realPath = resolveLinks(file);
    const stat = fs.statSync(realPath, { throwIfNoEntry: false });
    if (stat && !stat.isFile()) throw new Error("it is not a file");
    return {
      name,
      realPath,
      bytes: stat && fs.readFileSync(realPath),
      isLink: stat !== undefined && fs.lstatSync(file).isSymbolicLink(),
      obstacle: obstacleTo(realPath, root, stat),
    };
  } catch (error) {
    throw new UsageError(`Could not read ${name}: ${causeOf(error)}. Mend that, or move it away.`);
  }
}

/** Like `realpath`, for a file that may not exist yet. */
function resolveLinks(file: string): string {
  if (fs.existsSync(file)) return fs.realpathSync(file);
  if (fs.lstatSync(file, { throwIfNoEntry: false })) throw new Error(`${file} is a broken link`);
  return path.join(resolveLinks(path.dirname(file)), path.basename(file));
}

function obstacleTo(
  realPath: string,
  root: string,
  stat: fs.Stats | undefined,
): string | undefined {
  // Other projects may share such a file, and our entries would fail in each of them.
  if (!realPath.startsWith(root + path.sep)) return `leads out of the project, to ${realPath}`;
  return stat && (stat.mode & 0o200) === 0 ? "is read-only" : undefined;
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
