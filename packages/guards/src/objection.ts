import path from "node:path";
import { isInside, withSlashes } from "./files/disk.ts";
import type { Invocation } from "./reading.ts";
import { isKnown, replaceMarkers } from "./shell/markers.ts";

/** One rule's reason not to let an action pass. */
export interface Objection {
  decision: "ask" | "deny";
  rule: string;
  /** The part of the command, or the file, that it is about. */
  subject: string;
  /** What is wrong with it, and what to do instead. */
  message: string;
}

const MAX_SHOWN = 200;

/** Text from a command, made fit for a message and a log: one short line, with no password. */
export function shown(text: string): string {
  const line = replaceMarkers(text.slice(0, MAX_SHOWN * 2), "…")
    .replace(/(\/\/)[^\s/@]+@/g, "$1…@")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  return line.length > MAX_SHOWN ? `${line.slice(0, MAX_SHOWN)}…` : line;
}

/** Relative to `folder` where the file is in it. */
export function shownPath(file: string, folder: string): string {
  return shown(isInside(file, folder) ? withSlashes(path.relative(folder, file)) || "." : file);
}

export function shownInvocation({ program, args }: Invocation): string {
  const words = [program, ...args.slice(0, MAX_SHOWN)];
  return shown(words.map((word) => (/\s|^$/.test(word) ? `"${word}"` : word)).join(" "));
}

/** The program with its arguments resolved or, where that is not possible, as it was written. */
export function subjectOf(invocation: Invocation): string {
  const { program, args, source } = invocation;
  return [program, ...args].every(isKnown) ? shownInvocation(invocation) : shown(source);
}
