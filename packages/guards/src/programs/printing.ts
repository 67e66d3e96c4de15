import { tmpdir } from "node:os";
import path from "node:path";
import { Arguments, isOneOf } from "../options.ts";
import { FILE_NAME, isKnown, obscure, UNKNOWN } from "../shell/markers.ts";
import type { Program } from "./program.ts";

/** Programs whose output can be worked out. It matters once it is piped, substituted or saved. */
export const PRINTERS: Record<string, Program> = {
  echo: ({ args }) => ({ prints: echo(args) }),
  printf: ({ args }) => ({ prints: printf(args) }),
  ": true false test [ sleep exit return mkdir": () => ({ prints: "" }),
  pwd: ({ cwd }) => ({ prints: `${cwd}\n` }),
  mktemp: () => ({ prints: `${path.join(tmpdir(), `tmp.${UNKNOWN}`)}\n` }),
  "which type whence": ({ args }) => ({ prints: `${new Arguments(args).operands.join("\n")}\n` }),
  "ls fdfind": () => ({ prints: FILE_NAME }),
  "grep egrep rg": ({ args, stdin }) => ({
    prints: args.some((arg) => /^-[a-zA-Z]*l|^--files/.test(arg)) ? FILE_NAME : obscure(stdin),
  }),
  cat: ({ args, cwd, stdin = UNKNOWN }, trace) => {
    const { operands } = new Arguments(args);
    const read = (file: string): string => {
      const text = file === "-" ? stdin : trace.contentOf(path.resolve(cwd, file));
      trace.produce(text.length);
      return text;
    };
    return { prints: operands.length > 0 ? operands.map(read).join("") : stdin };
  },
  base64: ({ args, stdin = UNKNOWN }) => {
    const given = new Arguments(args);
    const decodes = given.has("-d -D --decode") && given.operands.length === 0 && isKnown(stdin);
    return { prints: decodes ? Buffer.from(stdin, "base64").toString() : obscure(stdin) };
  },
};

const SETS_UP_SHELL = `ssh-agent gpg-agent keychain dircolors lesspipe direnv pyenv rbenv nodenv goenv
  jenv fnm mise rtx asdf brew conda mamba micromamba pixi opam luarocks minikube docker-machine
  starship zoxide poetry pdm register-python-argcomplete`;

/** Whether the output is meant for `eval`, and only sets variables or completions. */
export function printsShellSetup(program: string, args: string[]): boolean {
  if (isOneOf(args[0], "run exec")) return false;
  return isOneOf(program, SETS_UP_SHELL) || isOneOf(args[0], "completion completions");
}

function echo(args: string[]): string {
  const firstText = args.findIndex((arg) => !/^-[neE]+$/.test(arg));
  const flags = (firstText === -1 ? args : args.slice(0, firstText)).join("");
  const text = firstText === -1 ? "" : args.slice(firstText).join(" ");
  return (flags.includes("e") ? withEscapes(text) : text) + (flags.includes("n") ? "" : "\n");
}

const MAX_PRINTED = 4_000_000;

export function printf(args: string[]): string {
  const [format = "", ...values] = args[0] === "--" ? args.slice(1) : args;
  const template = withEscapes(format);
  let printed = "";
  let used = 0;
  // The format is used again until the values run out.
  do {
    printed += template.replace(/%[-+ #\d.]{0,12}([a-zA-Z%])/g, (_, kind: string) => {
      if (kind === "%") return "%";
      const value = values[used++] ?? "";
      if (kind === "q") return quote(value);
      return kind === "b" ? withEscapes(value) : value;
    });
    if (printed.length > MAX_PRINTED) return UNKNOWN;
  } while (used > 0 && used < values.length);
  return printed;
}

export function quote(word: string): string {
  return `'${word.replaceAll("'", "'\\''")}'`;
}

/** Splits at spaces outside quotes and expands nothing, as xargs and git's aliases do. */
export function splitQuoted(line: string): string[] {
  const items = line.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  return items.map((item) => item.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
}

const ESCAPES: Record<string, string> = { n: "\n", t: "\t", r: "\r", "\\": "\\" };

export function withEscapes(text: string): string {
  return text.replace(/\\(x[\da-fA-F]{1,2}|0?[0-7]{1,3}|[ntr\\])/g, (_, code: string) => {
    const number = code.startsWith("x")
      ? Number.parseInt(code.slice(1), 16)
      : Number.parseInt(code, 8);
    return ESCAPES[code] ?? String.fromCharCode(number);
  });
}
