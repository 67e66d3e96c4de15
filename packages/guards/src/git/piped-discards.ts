import path from "node:path";
import { exists } from "../files/disk.ts";
import { locateRepository } from "../files/repository.ts";
import { Arguments, isOneOf } from "../options.ts";
import type { Invocation, Reading } from "../reading.ts";
import type { Harm } from "./destructive.ts";
import { type GitCall, parseGitCall } from "./git-call.ts";

export const DISCARDS_BY_PIPE: Harm = {
  does: "discards uncommitted changes as `git checkout` would, and they may be the user's",
  instead:
    "Undo your own changes by editing the files. To compare, write the old version to another path.",
};

/** The two ways round a denied `git checkout <file>` that are made of harmless parts. */
export function discardsByPipe(invocation: Invocation, reading: Reading): boolean {
  return overwritesWhatItShows(invocation, reading) || reversesOwnDiff(invocation, reading);
}

/** `git show HEAD:a.txt > a.txt` */
function overwritesWhatItShows(invocation: Invocation, { invocations, writes }: Reading): boolean {
  const files =
    invocation.program === "git" ? filesShownBy(parseGitCall(invocation)).filter(exists) : [];
  if (files.length === 0) return false;
  const next = invocations[invocations.indexOf(invocation) + 1];
  return writes
    .slice(invocation.writesBefore, next?.writesBefore)
    .some((write) => write.source === invocation.source && files.includes(write.path));
}

function filesShownBy({ subcommand, given, cwd }: GitCall): string[] {
  if (!isOneOf(subcommand, "show cat-file")) return [];
  return given.operands.flatMap((operand) => {
    const file = /^[^:]*:(?:\d:)?(.+)$/.exec(operand)?.[1];
    if (file === undefined) return [];
    const from = /^\.\.?\//.test(file) ? cwd : locateRepository(cwd)?.root;
    return path.resolve(from ?? cwd, file);
  });
}

/** `git diff | git apply -R`. A patch that was saved to a file first still holds the work. */
function reversesOwnDiff(invocation: Invocation, { invocations }: Reading): boolean {
  const patcher = invocation.isPiped ? patcherOf(invocation) : undefined;
  if (!patcher || patcher.has("--cached --check --stat --numstat --dry-run")) return false;
  const feeder = invocations[invocations.indexOf(invocation) - 1];
  if (feeder?.program !== "git") return false;

  const diff = parseGitCall(feeder);
  return showsUncommitted(diff) && diff.given.has("-R") !== patcher.has("-R --reverse");
}

/** The options of a program that applies the patch on its input. */
function patcherOf(invocation: Invocation): Arguments | undefined {
  if (invocation.program === "patch") return new Arguments(invocation.args, { valued: "-p -d" });
  const call = invocation.program === "git" ? parseGitCall(invocation) : undefined;
  return call?.subcommand === "apply" ? call.given : undefined;
}

/** A diff of two commits holds only what git can bring back. */
function showsUncommitted({ subcommand, given, cwd }: GitCall): boolean {
  const isFile = (operand: string): boolean =>
    given.afterDashes?.includes(operand) || exists(path.resolve(cwd, operand));
  const commits = given.operands.filter((operand) => !isFile(operand));
  return subcommand === "diff" && commits.length < 2 && !commits[0]?.includes("..");
}
