import path from "node:path";
import { Arguments, isOneOf } from "../options.ts";
import type { Invocation } from "../reading.ts";
import { FILE_NAME, isKnown, obscure, UNKNOWN } from "../shell/markers.ts";
import { affecting } from "./file-writers.ts";
import { quote, splitQuoted } from "./printing.ts";
import type { Behaviour, Launch, Program } from "./program.ts";

/** Programs that run a command once for each file or line. */
export const FINDERS: Record<string, Program> = { find, fd, "xargs gxargs": xargs, parallel };

/** With more input lines than this, they are judged as one unknown line. */
const MAX_LINES = 200;

function launch(words: string[]): Launch {
  return { words, usesUpStdin: true };
}

function substituted(command: string[], placeholder: string, item: string): string[] {
  return command.map((word) => word.replaceAll(placeholder, () => item));
}

function find({ args }: Invocation): Behaviour {
  const tests: string[] = [];
  const commands: string[][] = [];
  let command: string[] | undefined;
  for (const arg of args) {
    if (!command && isOneOf(arg, "-exec -execdir -ok -okdir")) {
      command = [];
      commands.push(command);
    } else if (arg === ";" || (arg === "+" && command?.at(-1) === "{}")) command = undefined;
    else (command ?? tests).push(arg);
  }
  const found = foundBy(tests);
  return {
    launches: commands.flatMap((each) =>
      found.map((file) => launch(substituted(each, "{}", file))),
    ),
    writes: tests.includes("-delete") ? affecting(found, "remove") : [],
    prints: commands.length > 0 ? UNKNOWN : `${found.join("\n")}\n`,
  };
}

/** Globs for what `find` finds, where one name test alone decides that. */
function foundBy(tests: string[]): string[] {
  const given = tests.filter((arg) => !/^-[HLP]$/.test(arg));
  const firstTest = given.findIndex((arg) => /^[-(!]/.test(arg));
  const starts = firstTest === -1 ? given : given.slice(0, firstTest);
  const narrowed = given.some((arg) =>
    /^(!|-o|-or|-not|-prune|-i?path|-i?regex|-empty|-[amc](time|min)|-size|-newer)$/.test(arg),
  );
  const nameTest = given.findIndex((arg) => arg === "-name" || arg === "-iname");
  const name = nameTest === -1 || narrowed ? FILE_NAME : `**/${given[nameTest + 1]}`;
  return (starts.length > 0 ? starts : ["."]).map((start) => path.posix.join(start, name));
}

function fd({ args }: Invocation): Behaviour {
  const start = args.findIndex((arg) => isOneOf(arg, "-x --exec -X --exec-batch"));
  if (start === -1) return { prints: FILE_NAME };
  const command = args.slice(start + 1);
  const placed = command.some((word) => word.includes("{}")) ? command : [...command, "{}"];
  return { launches: [launch(substituted(placed, "{}", FILE_NAME))] };
}

function linesOf(input: string): string[] {
  const lines = input.split(/[\n\0]/).filter((line) => line.trim() !== "");
  return lines.length === 0 || lines.length > MAX_LINES ? [obscure(input)] : lines;
}

function xargs({ args, stdin = UNKNOWN }: Invocation): Behaviour {
  const given = new Arguments(args, {
    valued: "-a --arg-file -d --delimiter -E -I -J -L -n --max-args -P --max-procs -s --max-chars",
    attached: "-i -e -l",
    leading: true,
  });
  const command = given.operands.length > 0 ? given.operands : ["echo"];
  const lines = linesOf(given.has("-a --arg-file") ? UNKNOWN : stdin);
  if (given.has("-I -J -i --replace")) {
    const placeholder = given.value("-I -J -i --replace") || "{}";
    return {
      launches: lines.map((line) => launch(substituted(command, placeholder, line.trim()))),
    };
  }
  const items = given.has("-0 --null -d --delimiter") ? lines : lines.flatMap(splitQuoted);
  const oneByOne = given.value("-n --max-args") === "1" && items.length <= MAX_LINES;
  const batches = oneByOne ? items.map((item) => [item]) : [items];
  return { launches: batches.map((batch) => launch([...command, ...batch])) };
}

function parallel({ args, stdin = UNKNOWN }: Invocation): Behaviour {
  const valued = "-j --jobs -n -N -P -S --halt --delay --timeout --joblog --colsep";
  const { operands } = new Arguments(args, { valued, leading: true });
  const divider = operands.indexOf(":::");
  const command = (divider === -1 ? operands : operands.slice(0, divider)).join(" ");
  const items = divider === -1 ? linesOf(stdin) : operands.slice(divider + 1);
  const scriptFor = (item: string): string => {
    if (command === "") return item;
    const word = isKnown(item) ? quote(item) : item;
    return command.includes("{}") ? command.replaceAll("{}", () => word) : `${command} ${word}`;
  };
  return { launches: items.map((item) => ({ script: scriptFor(item), usesUpStdin: true })) };
}
