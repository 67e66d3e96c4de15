import { parseGitCall } from "./git/git-call.ts";
import { words } from "./options.ts";
import { programName } from "./programs/index.ts";
import type { Invocation } from "./reading.ts";

/** `*` stands for any text, slashes included. Everything else stands for itself. */
export function matchesWildcard(text: string, pattern: string): boolean {
  const [first = "", ...rest] = pattern.split("*");
  const last = rest.pop();
  if (last === undefined) return text === pattern;
  let position = text.startsWith(first) ? first.length : -1;
  for (const piece of rest) {
    if (position === -1) break;
    const found = text.indexOf(piece, position);
    position = found === -1 ? -1 : found + piece.length;
  }
  return position !== -1 && text.length - last.length >= position && text.endsWith(last);
}

/** For allowing: the command must start with the pattern's words. Git's global options are skipped. */
export function startsWithPattern(invocation: Invocation, pattern: string): boolean {
  const skipped = invocation.program === "git" ? parseGitCall(invocation).globals.length : 0;
  const args = invocation.args.slice(skipped);
  return (
    argumentsOf(pattern, invocation)?.every((word, index) =>
      index < args.length ? matchesWildcard(args[index] ?? "", word) : word === "*",
    ) ?? false
  );
}

/** For denying: other arguments may stand between the pattern's words, and options anywhere. */
export function containsPattern(invocation: Invocation, pattern: string): boolean {
  const { args } = invocation;
  let from = 0;
  const isPresent = (word: string): boolean => {
    if (word === "*") return true;
    if (word.startsWith("-"))
      return args.some((arg) => matchesWildcard(arg, word) || arg.startsWith(`${word}=`));
    from = args.findIndex((arg, index) => index >= from && matchesWildcard(arg, word)) + 1;
    return from > 0;
  };
  return argumentsOf(pattern, invocation)?.every(isPresent) ?? false;
}

/** The pattern's words after the program, if it is about this program. */
function argumentsOf(pattern: string, { program }: Invocation): string[] | undefined {
  const [name = "", ...rest] = words(pattern);
  return matchesWildcard(program, programName(name)) ? rest : undefined;
}
