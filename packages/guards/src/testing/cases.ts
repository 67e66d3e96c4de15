import { readFileSync } from "node:fs";

export interface Case {
  command: string;
  /** "pass", or the name of the rule that must object. */
  expected: string;
}

/**
 * Reads a fixture of model-labelled commands, one a line, with ⏎ for a line break. A line
 * `## expected: topic` labels those below it.
 */
export function readCases(name: string): Case[] {
  const text = readFileSync(new URL(`../fixtures/${name}.txt`, import.meta.url), "utf8");
  let expected = "";
  return text.split("\n").flatMap((line) => {
    const heading = /^## ([\w.-]+):/.exec(line)?.[1];
    if (heading) expected = heading;
    return heading || line === "" ? [] : [{ command: line.replaceAll("⏎", "\n"), expected }];
  });
}
