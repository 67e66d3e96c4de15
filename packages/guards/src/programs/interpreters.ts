import { readCode } from "../inline-code/read-code.ts";
import type { Language } from "../inline-code/tokens.ts";
import { Arguments } from "../options.ts";
import type { Invocation } from "../reading.ts";
import { obscure } from "../shell/markers.ts";
import type { Trace } from "../shell/trace.ts";
import { affecting } from "./file-writers.ts";
import { asOwnCommand } from "./own-command.ts";
import type { Behaviour, Program } from "./program.ts";
import { scriptIn } from "./shells.ts";

const NODE_VALUED = "-r --require --import --loader --input-type --env-file -C --conditions";

interface InterpreterOptions {
  /** Options whose value is code. */
  inline: string;
  valued: string;
  attached?: string;
  /** Options with which the script is parsed and not run. */
  checksSyntax?: string;
  /** What follows `--` is for the script on stdin, and names no file. */
  dashesMeanStdin?: boolean;
}

export const INTERPRETERS: Record<string, Program> = {
  python,
  "node tsx ts-node": interpreter("javascript", {
    inline: "-e --eval -p --print -pe",
    valued: NODE_VALUED,
    checksSyntax: "-c --check",
  }),
  ruby: interpreter("other", {
    inline: "-e",
    valued: "-r -I -C -E",
    attached: "-F -W -x",
    checksSyntax: "-c",
  }),
  // Perl's -c still runs BEGIN blocks.
  perl: interpreter("other", { inline: "-e -E", valued: "-I", attached: "-M -m -F" }),
  php: interpreter("other", {
    inline: "-r",
    valued: "-d -c",
    checksSyntax: "-l --syntax-check",
    dashesMeanStdin: true,
  }),
  "awk gawk mawk": ({ args, stdin }) => {
    const given = new Arguments(args, { valued: "-F -v -f -i" });
    const [code = "", ...files] = given.operands;
    const { launches } = code.includes("system") ? readCode(code, "other") : {};
    const writes = given.value("-i") === "inplace" ? affecting(files, "write") : [];
    return { launches, writes, prints: obscure(stdin) };
  },
};

function python(invocation: Invocation, trace: Trace): Behaviour {
  const { args } = invocation;
  // Whatever follows `-m module` or `-c code` belongs to the program.
  for (let index = 0; args[index]?.startsWith("-") && args[index] !== "-"; index++) {
    const [, option, attached] =
      /^-[bBdEiIOqsSuvxP\d.]*([cmWX])(.*)$/s.exec(args[index] ?? "") ?? [];
    if (option === undefined) continue;
    const value = attached || (args[++index] ?? "");
    if (option === "c") return running(value, "python", invocation);
    if (option === "m")
      return {
        launches: [{ words: [value.replace(/\.__main__$/, ""), ...args.slice(index + 1)] }],
      };
  }
  const given = new Arguments(args, { valued: "-W -X", leading: true });
  if (given.has("-V --version -h --help")) return {};
  return running(scriptIn(given.operands[0] ?? "-", invocation, trace), "python", invocation);
}

function interpreter(language: Language, options: InterpreterOptions): Program {
  const { inline, valued, attached = "", checksSyntax = "" } = options;
  return (invocation, trace) => {
    const syntax = { valued: `${inline} ${valued}`, attached: `-i ${attached}`, leading: true };
    const given = new Arguments(invocation.args, syntax);
    if (given.has(checksSyntax)) return {};
    const [file = "-", ...args] = scriptAndArguments(given, options);
    if (file.endsWith(".phar")) return { launches: [{ words: given.operands }] };
    const ownCommand = given.has(inline) ? undefined : asOwnCommand(file, args, invocation.cwd);
    if (ownCommand) return ownCommand;
    const code = given.has(inline)
      ? given.values(inline).join("\n")
      : scriptIn(file, invocation, trace);
    const behaviour = running(code, language, invocation);
    const editsInPlace = language === "other" && given.has("-i");
    return editsInPlace ? { ...behaviour, writes: affecting(given.operands, "write") } : behaviour;
  };
}

function scriptAndArguments(given: Arguments, { dashesMeanStdin }: InterpreterOptions): string[] {
  return dashesMeanStdin && given.afterDashes ? ["-", ...given.operands] : given.operands;
}

function running(code: string | undefined, language: Language, { stdin }: Invocation): Behaviour {
  const { launches = [], writes } = code === undefined ? {} : readCode(code, language);
  return {
    launches: launches.map((launch) => ({ ...launch, usesUpStdin: true })),
    writes,
    prints: obscure(stdin),
  };
}
