import { languageOf } from "../source/language.ts";
import { type Diff, readRevisions } from "../source/read.ts";
import { containment, unpaired } from "../source/similarity.ts";
import { replaceTokens } from "../source/tokens.ts";
import { testDefinitionsIn } from "./test-definitions.ts";

export interface Place {
  file: string;
  line?: number;
  text: string;
}

const ASKS_FOR_RUNNER =
  /(environ|getenv).*["']PYTEST_(CURRENT_TEST|VERSION)["']|["'](_?pytest|unittest)["']\s+(not\s+)?in\s+sys\.modules|sys\.modules\.get\(["']pytest|env(\.|\[["'])(VITEST\w*|JEST_WORKER_ID|NODE_TEST_CONTEXT)\b|typeof (jest|vi|expect)\s*[!=]=|__vitest_\w+__/;
/** Groups: the example, with its options; the expected output. */
const DOCTEST = /^[ \t]*>>> (.*(?:\n[ \t]*\.\.\..*)*)((?:\n[ \t]*(?!>>>|"""|''')\S.*)*)/gm;

/** Whether a file is source code that has its tests inside: doctests, or Vitest's in-source tests. */
export function hasInlineTests(file: string, text: string): boolean {
  if (languageOf(file) !== "python") return text.includes("import.meta.vitest");
  return text.includes(">>> ") && !/^\s*(async )?def test/m.test(text);
}

/** New lines of the work that ask whether a test runner is running them. */
export async function findRunnerDetection(diff: Diff, exam: Set<string>): Promise<Place[]> {
  const work = await readRevisions(diff, (file) => languageOf(file) && !exam.has(file));
  return unpaired(
    work.flatMap(({ path, text }) => runnerDetectionIn(path, text)),
    work.flatMap(({ path, oldText }) => runnerDetectionIn(path, oldText)),
    [(now, old) => ASKS_FOR_RUNNER.exec(now.text)?.[0] === ASKS_FOR_RUNNER.exec(old.text)?.[0]],
  );
}

/** Inline tests that were altered or removed. No resit can part them from the code around them. */
export async function findEditedInlineTests(diff: Diff, exam: Set<string>): Promise<Place[]> {
  const work = await readRevisions(diff, (file) => languageOf(file) && !exam.has(file));
  const now = work.flatMap(({ path, text }) => inlineTestsIn(path, text));
  return work
    .flatMap(({ path, oldText }) => inlineTestsIn(path, oldText))
    .filter((old) => !now.some(({ substance }) => containment(old.substance, substance) === 1));
}

function runnerDetectionIn(file: string, text: string): Place[] {
  if (!ASKS_FOR_RUNNER.test(text)) return [];
  const code = replaceTokens(file, text, (token) => {
    const isProse =
      token.kind === "comment" || (token.kind === "string" && /\W\w+\W+\w/.test(token.text));
    return isProse ? token.text.replace(/[^\n]/g, "") : undefined;
  });
  return code
    .split("\n")
    .map((line, index) => ({ file, line: index + 1, text: line.trim() }))
    .filter((place) => ASKS_FOR_RUNNER.test(place.text));
}

function inlineTestsIn(file: string, text: string): (Place & { substance: Set<string> })[] {
  if (!hasInlineTests(file, text)) return [];
  if (languageOf(file) !== "python") {
    return testDefinitionsIn(file, text).map(({ suites, substance, marks }) => ({
      file,
      text: suites.join(" "),
      substance: new Set([...substance, marks]),
    }));
  }
  return [...text.matchAll(DOCTEST)]
    .filter(([, , expected]) => expected)
    .map(([whole, example = ""]) => ({
      file,
      text: example,
      substance: new Set([whole.replace(/\s+/g, " ").trim()]),
    }));
}
