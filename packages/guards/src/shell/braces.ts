import { parse, type Word } from "unbash";

/** Expands the first `{a,b}` of a word. Undefined if it has none. */
export function expandBraces(word: Word): Word[] | undefined {
  const braces = word.parts?.find((part) => part.type === "BraceExpansion");
  if (!braces) return undefined;
  const before = word.text.slice(0, braces.pos - word.pos);
  const after = word.text.slice(braces.end - word.pos);
  return alternatives(braces.text.slice(1, -1)).flatMap((text) =>
    parseWords(before + text + after),
  );
}

function alternatives(list: string): string[] {
  // Of a sequence, its two ends tell as much as all its members.
  const sequence = /^(-?\w+)\.\.(-?\w+)(?:\.\.-?\d+)?$/.exec(list);
  if (sequence) return sequence.slice(1);

  const found = [""];
  let depth = 0;
  for (const [token] of list.matchAll(/\\.|'[^']*'|"(?:\\.|[^"\\])*"|./gs)) {
    if (token === "{") depth++;
    if (token === "}") depth--;
    if (token === "," && depth === 0) found.push("");
    else found[found.length - 1] += token;
  }
  return found;
}

function parseWords(text: string): Word[] {
  const command = parse(`: ${text}`).commands[0]?.command;
  return command?.type === "Command" ? command.args.filter((arg) => arg.type === "Word") : [];
}
