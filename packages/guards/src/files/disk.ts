import fs from "node:fs";
import path from "node:path";
import { decodeText } from "@agent-hooks/protocol/settings-file";

// Paths come from an agent: they may be too long, hold a NUL or name a pipe. None of that is an error.

export function statOf(file: string): fs.Stats | undefined {
  try {
    return fs.statSync(file, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export function exists(file: string): boolean {
  return fs.existsSync(file);
}

const MAX_BYTES = 32_000_000;

/** The text of a regular UTF-8 file of at most `maxBytes`, with `\n` lines. */
export function readText(file: string, maxBytes: number = MAX_BYTES): string | undefined {
  const bytes = readBytes(file, maxBytes);
  return bytes && new TextDecoder().decode(bytes).replaceAll("\r\n", "\n");
}

/** The same for a file that people save in other encodings too. Too slow for every tool call. */
export function readSavedText(file: string, maxBytes: number = MAX_BYTES): string | undefined {
  const bytes = readBytes(file, maxBytes);
  return bytes && decodeText(bytes);
}

function readBytes(file: string, maxBytes: number): Buffer | undefined {
  const stats = statOf(file);
  if (!stats?.isFile() || stats.size > maxBytes) return undefined;
  try {
    return fs.readFileSync(file);
  } catch {
    return undefined;
  }
}

export function listFolder(folder: string): string[] {
  try {
    return fs.readdirSync(folder);
  } catch {
    return [];
  }
}

/** No system opens a longer path. */
const MAX_PATH_LENGTH = 4096;

/** The folder and each one above it, nearest first. */
export function foldersUpFrom(folder: string): string[] {
  const start = folder.slice(0, MAX_PATH_LENGTH);
  const folders = [start];
  for (let up = path.dirname(start); up !== folders.at(-1); up = path.dirname(up)) {
    folders.push(up);
  }
  return folders;
}

const MAX_LINKS = 16;

/** Where a write to `file` lands: follows symbolic links, also to what does not exist yet. */
export function realPath(file: string, linksLeft = MAX_LINKS): string {
  const folder = path.dirname(file);
  if (folder === file || file.length > MAX_PATH_LENGTH) return file;
  if (exists(file)) return fs.realpathSync.native(file);
  const inRealFolder = path.join(realPath(folder, linksLeft), path.basename(file));
  const target = linksLeft > 0 ? linkTarget(inRealFolder) : undefined;
  return target === undefined ? inRealFolder : realPath(target, linksLeft - 1);
}

function linkTarget(file: string): string | undefined {
  try {
    if (!fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) return undefined;
    return path.resolve(path.dirname(file), fs.readlinkSync(file));
  } catch {
    return undefined;
  }
}

/** True for the folder itself, too. */
export function isInside(file: string, folder: string): boolean {
  const relative = path.relative(folder, file);
  return relative.split(path.sep)[0] !== ".." && !path.isAbsolute(relative);
}

export function withSlashes(file: string): string {
  return file.split(path.sep).join("/");
}
