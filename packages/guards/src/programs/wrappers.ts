import { Arguments, words } from "../options.ts";
import { assignmentsIn } from "../shell/builtins.ts";

import { quote } from "./printing.ts";
import type { Behaviour, Launch, Program } from "./program.ts";

interface WrapperSyntax {
  valued?: string;
  /** How many operands of its own come before the command. */
  operands?: number;
  /** Options whose value is a shell script. */
  script?: string;
  /** Options whose value is the folder to run in. */
  folder?: string;
  /** Options with which it runs nothing. */
  queries?: string;
  /** It joins its operands and hands them to a shell. */
  joins?: boolean;
}

function wrapper(syntax: WrapperSyntax = {}): Program {
  const { script = "", folder = "", queries = "" } = syntax;
  const valued = `${syntax.valued ?? ""} ${script} ${folder}`;
  return ({ args }) => {
    const before = new Arguments(args, { valued, leading: true });
    // Options may also follow its own operands, as in `flock file -c script`.
    const after = new Arguments(before.operands.slice(syntax.operands ?? 0), {
      valued,
      leading: true,
    });
    if (before.has(queries)) return { prints: `${before.operands.join("\n")}\n` };
    const cwd = before.value(folder);
    const text = before.value(script) ?? after.value(script);
    if (text !== undefined) return { launches: [{ script: text, cwd }] };
    if (syntax.joins) return { launches: [{ script: after.operands.join(" "), cwd }] };
    return { launches: [{ ...commandLine(after.operands), cwd }] };
  };
}

/** A command that may start with `NAME=value`. */
function commandLine(line: string[]): Launch {
  const start = line.findIndex((word) => !/^\w+=/.test(word));
  const assignments = start === -1 ? line : line.slice(0, start);
  return {
    words: line.slice(assignments.length),
    env: Object.fromEntries(assignmentsIn(assignments)),
  };
}

function env(args: string[]): Behaviour {
  const valued = "-u --unset -C --chdir -S --split-string -P -a";
  const given = new Arguments(args[0] === "-" ? args.slice(1) : args, { valued, leading: true });
  const cwd = given.value("-C --chdir");
  const split = given.value("-S --split-string");
  if (split === undefined) return { launches: [{ ...commandLine(given.operands), cwd }] };
  return { launches: [{ script: [split, ...given.operands.map(quote)].join(" "), cwd }] };
}

/** For a program that takes shell scripts as the values of these options, wherever they stand. */
function scriptsIn(options: string): Program {
  return ({ args }) => ({
    launches: new Arguments(args, { valued: options })
      .values(options)
      .map((script) => ({ script })),
  });
}

/** For a program each of whose operands is a shell script. */
function scriptOperands(valued: string): Program {
  return ({ args }) => ({
    launches: new Arguments(args, { valued }).operands.map((script) => ({ script })),
  });
}

function tmux(args: string[]): Behaviour {
  const [verb = "", ...rest] = new Arguments(args, { valued: "-L -S -f", leading: true }).operands;
  if (!/^(new|split|send|run|respawn)/.test(verb)) return {};
  const { operands } = new Arguments(rest, { valued: "-s -t -n -c -e -x -y -l -F", leading: true });
  const typed = operands.map((key) => (words("Enter C-m").includes(key) ? "\n" : key));
  return { launches: [{ script: typed.join(" ") }] };
}

/** Programs that run a command which they are given. */
export const WRAPPERS: Record<string, Program> = {
  env: ({ args }) => env(args),
  "nohup setsid builtin busybox unbuffer chronic cross-env noglob nocorrect winpty sfw": wrapper(),
  command: wrapper({ queries: "-v -V" }),
  exec: wrapper({ valued: "-a" }),
  "sudo doas": wrapper({
    valued: "-u --user -g --group -h --host -p --prompt -C -R -r -t -T -U",
    folder: "-D --chdir",
    queries: "-l --list",
  }),
  "timeout gtimeout": wrapper({ valued: "-k --kill-after -s --signal", operands: 1 }),
  "time gtime": wrapper({ valued: "-f --format -o --output" }),
  nice: wrapper({ valued: "-n --adjustment" }),
  ionice: wrapper({ valued: "-c --class -n --classdata" }),
  stdbuf: wrapper({ valued: "-i -o -e --input --output --error" }),
  caffeinate: wrapper({ valued: "-t -w" }),
  "taskset chrt chroot": wrapper({ operands: 1 }),
  flock: wrapper({ valued: "-w --timeout --wait -E", operands: 1, script: "-c --command" }),
  script: wrapper({ operands: 1, script: "-c --command" }),
  runuser: wrapper({ valued: "-u -g", script: "-c --command" }),
  watch: wrapper({ valued: "-n --interval", joins: true }),
  "entr cross-env-shell": wrapper({ joins: true }),
  ssh: wrapper({
    valued: "-b -c -D -E -e -F -i -J -L -l -m -O -o -p -R -S -W",
    operands: 1,
    joins: true,
  }),
  "su sg": scriptsIn("-c --command"),
  "nix-shell": scriptsIn("--run --command"),
  nodemon: scriptsIn("-x --exec"),
  concurrently: scriptOperands("-n --names -c --prefix-colors -p --prefix -s --success"),
  hyperfine: scriptOperands(
    "-w --warmup -r --runs -n --command-name --export-json --export-markdown",
  ),
  tmux: ({ args }) => tmux(args),
};
