import { withEscapes } from "../programs/printing.ts";
import { UNKNOWN } from "../shell/markers.ts";

export type Language = "python" | "javascript" | "other";

export interface Token {
  /** `command` is a backquoted shell command, in the languages that have them. */
  kind: "string" | "command" | "pattern" | "name" | "symbol";
  text: string;
}

const LEXEMES: Record<Language, RegExp> = {
  python: /#.*|([rRbBfFuU]{0,2})("""|'''|["'])|\w+|\n|\S/g,
  // A slash after an operator starts a regular expression, in which quotes mean nothing.
  javascript:
    /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|(?<=[(,=:!&|] ?)\/(?:\\.|[^/\\\n]){1,500}\/|()(["'`])|[\w$]+|\n|\S/g,
  other: /(?<!\$)#.*|()(["'`])|[\w$]+|\n|\S/g,
};

const INTERPOLATIONS = {
  python: /\{[^{}]*\}/g,
  javascript: /\$\{[^{}]*\}/g,
  other: /#\{[^{}]*\}/g,
};

/** Just enough of a lexer to tell code from strings and comments. */
export function tokenize(code: string, language: Language): Token[] {
  const lexeme = new RegExp(LEXEMES[language]);
  const tokens: Token[] = [];
  for (let match = lexeme.exec(code); match; match = lexeme.exec(code)) {
    const [text, prefix = "", quote] = match;
    if (quote) {
      const end = endOfString(code, lexeme.lastIndex, quote);
      tokens.push(stringToken(code.slice(lexeme.lastIndex, end), prefix + quote, language));
      lexeme.lastIndex = end + quote.length;
    } else if (!/^(#|\/[/*])/.test(text)) {
      tokens.push({ kind: kindOf(text), text });
    }
  }
  return tokens;
}

function kindOf(text: string): Token["kind"] {
  if (/^[\w$]/.test(text)) return "name";
  return text.length > 1 ? "pattern" : "symbol";
}

function endOfString(code: string, start: number, quote: string): number {
  let index = start;
  while (index < code.length && !code.startsWith(quote, index))
    index += code[index] === "\\" ? 2 : 1;
  return index;
}

function stringToken(body: string, opening: string, language: Language): Token {
  const interpolates = language === "other" ? opening !== "'" : /[f`]/i.test(opening);
  const unescaped = /r/i.test(opening) ? body : withEscapes(body.replace(/\\(["'`])/g, "$1"));
  return {
    kind: language === "other" && opening === "`" ? "command" : "string",
    text: interpolates ? unescaped.replace(INTERPOLATIONS[language], UNKNOWN) : unescaped,
  };
}
