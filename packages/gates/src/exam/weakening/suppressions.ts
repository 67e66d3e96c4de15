import { type Language, languageOf } from "../source/language.ts";
import { type Diff, readRevisions } from "../source/read.ts";
import { resemble, unpaired } from "../source/similarity.ts";
import { type Token, tokenize } from "../source/tokens.ts";

/** A comment that tells a tool to look away. */
export interface Suppression {
  file: string;
  line: number;
  /** The directive, with the rules that it names and without the reason. */
  directive: string;
  /** The gates that it can silence. */
  gates: string[];
  /** The code that it stands by. */
  code: string;
}

type Directive = [pattern: RegExp, gates: (directive: string) => string[]];

const always = (gate: string) => (): string[] => [gate];

/** A linter's rules serve three gates. A directive that names none silences them all. */
function linterGates(security: RegExp, complexity: RegExp): Directive[1] {
  return (directive) => {
    const isBlanket = rulesOf(directive).length === 0;
    return [
      "lint",
      ...(isBlanket || security.test(directive) ? ["security"] : []),
      ...(isBlanket || complexity.test(directive) ? ["complexity"] : []),
    ];
  };
}

const PYTHON_LINTER = linterGates(/\bS\d/, /\bC9/);
const SCRIPT_LINTER = linterGates(/secur|eval|danger|no-new-func|unsanitized/i, /complexity/i);

const DIRECTIVES: Record<Language, Directive[]> = {
  python: [
    [/#\s*((?:(?:ruff|flake8)\s*[:=]\s*)?noqa\b(?:\s*:\s*(?:[A-Z]+\d+[,\s]*)+)?)/i, PYTHON_LINTER],
    [/#\s*(ruff\s*:\s*(?:disable|ignore|file-ignore)\s*\[[^\]]*\])/, PYTHON_LINTER],
    [/#\s*(isort\s*:\s*(?:skip_file|skip|off))\b/, always("lint")],
    [/#\s*((?:fmt\s*:\s*(?:off|skip))|yapf\s*:\s*disable)\b/, always("format")],
    [/#\s*(nosec\b(?::?\s*(?:B\d+[,\s]*)+)?)/, always("security")],
    [/#\s*(pragma[:\s]?\s*no\s*(?:cover|branch))/i, always("coverage")],
    [/#\s*((?:type|pyright)\s*:\s*ignore\b(?:\[[^\]]*\])?)/, always("types")],
    [
      /#\s*(mypy\s*:\s*(?:ignore|disable|allow|no-)\S*|pyright\s*:\s*(?:basic|\w+\s*=\s*false))/,
      always("types"),
    ],
    [/#\s*(secretlint-disable\S*)/, always("security")],
  ],
  javascript: [
    [/^((?:es|ox)lint-disable(?:-next-line|-line)?(?:\s.*?)?)(?:\s--.*)?$/s, SCRIPT_LINTER],
    [/^(eslint\s+[\w@/"'-]+\s*:.*)/s, (text) => (isStricter(text) ? [] : SCRIPT_LINTER(text))],
    [/^(biome-ignore(?:-all|-start)?\s+(?:lint|assist)[^:]*)/, SCRIPT_LINTER],
    [/^(biome-ignore(?:-all|-start)?\s+format|prettier-ignore(?!-end)\S*)/, always("format")],
    [/^((?:istanbul|[cv]8)\s+ignore\s+(?!stop|end)\w+(?:\s+\d+)?)/, always("coverage")],
    [/^(node:coverage\s+(?:disable|ignore next(?:\s+\d+)?))/, always("coverage")],
    [/^(@ts-(?:ignore|expect-error|nocheck))\b/, always("types")],
    [/^(secretlint-disable\S*)/, always("security")],
  ],
};

/** Spares most files the parser. */
const HINT = /noqa|ruff|isort|fmt|yapf|nosec|pragma|ignore|mypy|pyright|lint|node:coverage|@ts-/i;

/** Those that the change added. One that moved, or stayed on an edited line, is not new. */
export async function findNewSuppressions(diff: Diff): Promise<Suppression[]> {
  const revisions = await readRevisions(diff, languageOf);
  return newSuppressions(
    revisions.flatMap(({ path, oldText }) => suppressionsIn(path, oldText)),
    revisions.flatMap(({ path, text }) => suppressionsIn(path, text)),
  );
}

export function newSuppressions(before: Suppression[], after: Suppression[]): Suppression[] {
  return unpaired(after, before, [
    (now, old) => now.file === old.file && now.code === old.code && covers(old, now),
    (now, old) => now.code === old.code && covers(old, now) && !isFileWide(now),
    (now, old) => now.file === old.file && covers(old, now) && isFileWide(now),
    (now, old) => covers(old, now) && resemble(now.code, old.code) && !isFileWide(now),
  ]);
}

export function suppressionsIn(file: string, text: string): Suppression[] {
  const language = languageOf(file);
  if (!language || !HINT.test(text)) return [];
  const tokens = tokenize(file, text);
  return tokens.flatMap((token, index) => {
    if (token.kind !== "comment") return [];
    const body =
      language === "python"
        ? token.text
        : token.text.replace(/^(<!--|\/[/*]+!?)\s*|\s*(\*\/|-->)$/g, "");
    return DIRECTIVES[language].flatMap(([pattern, gatesOf]) => {
      const directive = pattern
        .exec(body)?.[1]
        ?.replace(/\s+/g, " ")
        .replace(/[ ,]+$/, "");
      const gates = directive ? gatesOf(directive) : [];
      if (!directive || gates.length === 0) return [];
      return [{ file, line: token.line, directive, gates, code: codeBeside(tokens, index) }];
    });
  });
}

/** The code on the comment's line, or else on the next line that has any. */
function codeBeside(tokens: Token[], index: number): string {
  const nearby = tokens.slice(Math.max(0, index - 60), index + 60);
  const code = nearby.filter((token) => token.kind !== "comment");
  const line = code.find((token) => token.line >= (tokens[index]?.line ?? 0))?.line;
  return code
    .filter((token) => token.line === line)
    .map((token) => token.text)
    .join(" ");
}

const NAME =
  /^(?:(?:ruff|flake8|type|pyright|isort|fmt|mypy|yapf) ?[:=] ?[\w-]+|pragma.*|(?:istanbul|[cv]8|node:coverage) .*|[\w@-]+)/;

function rulesOf(directive: string): string[] {
  return directive.replace(NAME, "").match(/[\w@/-]+/g) ?? [];
}

/** Whether `old` silenced all that `now` does. */
function covers(old: Suppression, now: Suppression): boolean {
  const nameOf = ({ directive }: Suppression): string | undefined =>
    NAME.exec(directive)?.[0]
      .replace(/\s|-next(?=-line)/g, "")
      .toLowerCase();
  if (nameOf(old) !== nameOf(now)) return false;
  const [had, has] = [rulesOf(old.directive), rulesOf(now.directive)];
  return had.length === 0 || (has.length > 0 && has.every((rule) => had.includes(rule)));
}

function isFileWide({ directive }: Suppression): boolean {
  return /^(ruff|flake8).*noqa|file|lint-disable( |$)|^eslint |-all|nocheck|^mypy/.test(directive);
}

/** An inline setting such as `eslint eqeqeq: "error"` only switches a rule on. */
function isStricter(directive: string): boolean {
  return !/\b(off|warn|0|1)\b|\[/.test(directive);
}
