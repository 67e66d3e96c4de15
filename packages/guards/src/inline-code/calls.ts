import { UNKNOWN } from "../shell/markers.ts";
import type { Token } from "./tokens.ts";

/** A string or a list of strings, with markers where the code is not literal. */
export type Literal = string | string[];

export interface Call {
  name: string;
  args: Literal[];
  /** What stands before the dot: `Path("a")` or a variable in `….write_text()`. */
  receiver?: Literal;
}

/** Calls that pass their text on, or join it into a path. */
const PATH_BUILDERS = new Set(["Path", "join", "resolve", "str", "expanduser", "abspath"]);
const MAX_DEPTH = 8;
const MAX_LOOK_UPS = 12;
/** A longer argument is no literal command or path. It also keeps the search linear. */
const MAX_TOKENS = 400;

/** Finds the calls of the wanted functions, and works out their literal arguments. */
export function findCalls(tokens: Token[], isWanted: (name: string) => boolean): Call[] {
  const reader = new LiteralReader(tokens);
  const renamed = renamedImports(tokens, isWanted);
  const calls: Call[] = [];
  for (const [index, { kind, text }] of tokens.entries()) {
    if (kind !== "name" || tokens[index - 2]?.kind === "pattern") continue;
    const name = renamed.get(text) ?? text;
    const [next, second] = [tokens[index + 1], tokens[index + 2]];
    if (isSymbol(next, "=") && !isSymbol(second, "=")) reader.bind(text, index + 2);
    // Perl and Ruby need no parentheses.
    else if (isWanted(name) && (isSymbol(next, "(") || next?.kind === "string")) {
      const args = reader.listAt(index + (next?.kind === "string" ? 1 : 2));
      calls.push({ name, args, receiver: reader.receiverOf(index) });
    }
  }
  return calls;
}

/** `system as run`, `{ execSync: run }` and `run = promisify(exec)`, from the new name to the old. */
function renamedImports(tokens: Token[], isWanted: (name: string) => boolean): Map<string, string> {
  const renamed = new Map<string, string>();
  const textAt = (index: number): string => tokens[index]?.text ?? "";
  for (const [index, { kind, text }] of tokens.entries()) {
    if (kind !== "name" || !isWanted(text)) continue;
    const isDestructured = textAt(index + 1) === ":" && isSymbol(tokens[index + 3], ",}");
    if (textAt(index + 1) === "as" || isDestructured) renamed.set(textAt(index + 2), text);
    if (textAt(index - 2) === "promisify") {
      renamed.set(textAt(index - (textAt(index - 3) === "." ? 6 : 4)), text);
    }
  }
  return renamed;
}

function isSymbol(token: Token | undefined, symbols: string): boolean {
  return token?.kind === "symbol" && symbols.includes(token.text);
}

/** Splits at the separators outside brackets, up to the first bracket that was not opened. */
function split(tokens: Token[], separators: string, limit = MAX_TOKENS): Token[][] {
  const parts: Token[][] = [[]];
  let depth = 0;
  for (const token of tokens) {
    if (isSymbol(token, "([{")) depth++;
    if (isSymbol(token, ")]}") && --depth < 0) break;
    if (parts.length > limit || (depth === 0 && isSymbol(token, ";"))) break;
    if (depth === 0 && isSymbol(token, separators)) parts.push([]);
    else if (!isSymbol(token, "\n")) parts.at(-1)?.push(token);
  }
  return parts.filter((part) => part.length > 0);
}

class LiteralReader {
  /** Where each variable's latest value starts. */
  private readonly bindings = new Map<string, number>();

  /** Variables that refer to one another could make the work on one call grow without end. */
  private lookUpsLeft = 0;

  constructor(private readonly tokens: Token[]) {}

  bind(name: string, start: number): void {
    this.bindings.set(name, start);
  }

  listAt(start: number): Literal[] {
    this.lookUpsLeft = MAX_LOOK_UPS;
    return this.list(this.tokens.slice(start, start + MAX_TOKENS), 0);
  }

  receiverOf(call: number): Literal | undefined {
    if (!isSymbol(this.tokens[call - 1], ".")) return undefined;
    const isCall = isSymbol(this.tokens[call - 2], ")") && isSymbol(this.tokens[call - 4], "(");
    const value = this.tokens[isCall ? call - 3 : call - 2];
    return value && this.term([value], 0);
  }

  private list(tokens: Token[], depth: number): Literal[] {
    return split(tokens, ",").map((part) => this.expression(part, depth));
  }

  private expression(tokens: Token[], depth: number): Literal {
    if (depth > MAX_DEPTH) return UNKNOWN;
    const value = isSymbol(tokens[1], "=") ? tokens.slice(2) : tokens;
    const terms = split(value, "+").map((term) => this.pathOrTerm(term, depth));
    return terms.some(Array.isArray) ? terms.flat() : terms.join("").slice(0, 10_000);
  }

  private pathOrTerm(tokens: Token[], depth: number): Literal {
    const segments = split(tokens, "/").map((segment) => this.term(segment, depth));
    return segments.length === 1 ? (segments[0] ?? UNKNOWN) : segments.join("/");
  }

  private term(tokens: Token[], depth: number): Literal {
    const [first] = tokens;
    if (first?.kind === "string") {
      const end = tokens.findIndex((token) => token.kind !== "string");
      const text = tokens
        .slice(0, end === -1 ? undefined : end)
        .map((token) => token.text)
        .join("");
      return end === -1 ? text : text.replace(/%[sd]|\{\w*\}/g, UNKNOWN);
    }
    if (isSymbol(first, "[(")) return this.list(tokens.slice(1), depth + 1).flat();
    const open = tokens.findIndex((token) => isSymbol(token, "("));
    if (open > 0) return this.result(tokens[open - 1]?.text ?? "", tokens, open, depth + 1);
    const name = tokens.map((token) => token.text).join("");
    if (name === "sys.executable") return "python";
    return name === "process.execPath" ? "node" : this.variable(name, depth + 1);
  }

  private result(callee: string, tokens: Token[], open: number, depth: number): Literal {
    const args = this.list(tokens.slice(open + 1), depth);
    if (callee === "split") return args[0] ?? this.term(tokens.slice(0, 1), depth);
    return PATH_BUILDERS.has(callee) ? args.flat().join("/") : UNKNOWN;
  }

  private variable(name: string, depth: number): Literal {
    const start = this.bindings.get(name);
    if (start === undefined || this.lookUpsLeft-- <= 0) return UNKNOWN;
    const [value = []] = split(this.tokens.slice(start, start + MAX_TOKENS), "\n,", 1);
    // A value that mentions its own name, as in `a = a + b`, must not be looked up again.
    this.bindings.delete(name);
    const literal = this.expression(value, depth);
    this.bindings.set(name, start);
    return literal;
  }
}
