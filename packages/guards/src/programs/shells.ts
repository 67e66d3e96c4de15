import path from "node:path";
import { Arguments, isOneOf } from "../options.ts";
import type { Invocation } from "../reading.ts";
import { UNKNOWN } from "../shell/markers.ts";
import type { Trace } from "../shell/trace.ts";
import type { Behaviour, Program } from "./program.ts";

export const SHELLS: Record<string, Program> = {
  "sh bash zsh dash ksh ash mksh fish csh tcsh": shell,
  "source .": (invocation, trace) => {
    const script = scriptIn(invocation.args[0] ?? "", invocation, trace);
    return { launches: script === undefined ? [] : [{ script, sourced: true }], prints: "" };
  },
  // Their plain commands read much as bash's do.
  "pwsh powershell cmd": ({ args }) => {
    const start = args.findIndex((arg) => /^(-c|-command|\/\/?[ck])$/i.test(arg));
    return { launches: start === -1 ? [] : [{ script: args.slice(start + 1).join(" ") }] };
  },
  "iex invoke-expression": ({ args, stdin = "" }) => ({
    launches: [{ script: args.join(" ") || stdin, usesUpStdin: true }],
  }),
};

function shell(invocation: Invocation, trace: Trace): Behaviour {
  const { program, args, stdin } = invocation;
  // `+o name` and `+x` switch a setting off. Read as `-o`, they are skipped like any other.
  const dashed = args.map((arg) =>
    /^\+[a-zA-Z]+$/.test(arg) ? arg.replace(/^.*?(o?)$/i, "-e$1") : arg,
  );
  const given = new Arguments(dashed, { valued: "-o -O --rcfile --init-file", leading: true });
  if (given.has("-n --version --help")) return {};
  const [first = "-", ...rest] = given.operands;
  if (given.has("-c")) {
    return { launches: [{ script: first, positional: rest.length > 0 ? rest : [program] }] };
  }
  if (given.has("-s")) {
    const positional = [program, ...given.operands];
    return { launches: [{ script: stdin ?? "", positional, usesUpStdin: true }] };
  }
  const script = scriptIn(first, invocation, trace);
  if (script === undefined) return {};
  return { launches: [{ script, positional: [first, ...rest], usesUpStdin: isStdin(first) }] };
}

function isStdin(file: string): boolean {
  return isOneOf(file, "- /dev/stdin /dev/fd/0");
}

/**
 * The text of a script that comes from the command itself: from its input, or from a file that it
 * wrote. Scripts that were on disk before are the project's own, and are not opened.
 */
export function scriptIn(
  file: string,
  { cwd, stdin }: Invocation,
  trace: Trace,
): string | undefined {
  if (isStdin(file)) return stdin;
  const resolved = path.resolve(cwd, file);
  const text = trace.writtenTo(resolved);
  // A file that was edited or generated is no more hidden than one that was already there.
  return text?.startsWith(UNKNOWN) && !trace.isPipe(resolved) ? text.slice(1) : text;
}
