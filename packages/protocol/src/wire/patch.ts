import path from "node:path";
import type { FileChange } from "../events.ts";

/** Hosts trim a line before they look for a header, so an indented one counts too. */
const FILE_HEADER = /^[^\S\n]*\*\*\* (Add|Update|Delete) File:(.*)$/m;
const MOVE_HEADER = /^[^\S\n]*\*\*\* Move to:(.*)$/m;

/** The files that the text of an `apply_patch` call creates, changes or removes. */
export function readPatch(patch: string, cwd: string): FileChange[] {
  const parts = patch.replaceAll("\r\n", "\n").split(FILE_HEADER);
  const changes: FileChange[] = [];
  for (let index = 1; index < parts.length; index += 3) {
    const [operation, name = "", body = ""] = parts.slice(index, index + 3);
    const file = path.resolve(cwd, name.trim());
    if (operation === "Add") changes.push({ path: file, content: side(body, "+") });
    else if (operation === "Delete") changes.push({ path: file, removed: true });
    else changes.push(...readUpdate(file, body, cwd));
  }
  return changes;
}

function readUpdate(file: string, body: string, cwd: string): FileChange[] {
  const target = MOVE_HEADER.exec(body)?.[1];
  if (target !== undefined) {
    return [{ path: file, removed: true }, { path: path.resolve(cwd, target.trim()) }];
  }
  const edits = body
    .split(/^@@.*$/m)
    .map((hunk) => ({ from: side(hunk, "-"), to: side(hunk, "+") }))
    .filter(({ from, to }) => from !== to);
  return [{ path: file, edits }];
}

/** The old (`-`) or new (`+`) text of a hunk, with its context. */
function side(hunk: string, sign: "+" | "-"): string {
  return hunk
    .split("\n")
    .slice(1, -1)
    .filter((line) => line === "" || line.startsWith(" ") || line.startsWith(sign))
    .map((line) => `${line.slice(1)}\n`)
    .join("");
}
