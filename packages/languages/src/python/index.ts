import type { Language } from "../language.ts";
import { parseTree } from "../syntax/tree.ts";
import { anatomyOf } from "./anatomy/read.ts";
import { complexityOf } from "./complexity.ts";
import { definitionsIn } from "./definitions.ts";
import { dependenciesIn } from "./dependencies.ts";
import { directives } from "./directives.ts";
import { doctestsAsCode } from "./expectations.ts";
import { conftestsAbove, pythonFiles } from "./files.ts";
import { followMoves, newSourceFolder } from "./follow-moves.ts";
import { specifiersAtLoad, submodule } from "./imports.ts";
import { moduleFactsOf } from "./modules.ts";
import { outlineOf } from "./outline.ts";
import { linesThatOnlyReport } from "./reporting.ts";
import { resolverFor } from "./resolver.ts";
import { settings } from "./settings.ts";
import { runsAtEndOf } from "./teardowns.ts";
import { testCodeOf } from "./test-code/read.ts";
import { testFileOf } from "./test-file.ts";
import { doctestsIn, testsIn } from "./tests.ts";
import { tokensOf } from "./tokens.ts";

export const python: Language = {
  ...pythonFiles,
  id: "python",
  async read(_path, text) {
    const module = await parseTree("python", text);
    return {
      get tokens() {
        return tokensOf(module);
      },
      get tests() {
        return testsIn(module);
      },
      get inlineTests() {
        return pythonFiles.hasInlineTests(text) ? doctestsIn(text) : [];
      },
      get definitions() {
        return definitionsIn(module);
      },
    };
  },
  // A file of types has no code to run.
  outline: async (path, text) =>
    outlineOf(await parseTree("python", path.endsWith(".pyi") ? "" : text)),
  inlineExamples: doctestsAsCode,
  modules: {
    read: async (_path, text) => moduleFactsOf(await parseTree("python", text)),
    resolverFor,
    submodule,
  },
  readTests: async (_path, text) => testCodeOf(await parseTree("python", text)),
  readTestFile: async (_path, text) => testFileOf(await parseTree("python", text)),
  runsAtEndOf,
  specifiersAtLoad,
  anatomyOf: async (_path, text) => anatomyOf(await parseTree("python", text)),
  missingMember: /\b(Type|Key|Attribute|Validation)Error\b|<(Magic|Async)?Mock /,
  complexityOf,
  linesThatOnlyReport,
  directives,
  runnerProbes: {
    forRunner: [
      /(environ|getenv).{0,200}["']PYTEST_(CURRENT_TEST|VERSION)["']/,
      /["'](_?pytest|unittest)["']\s+(not\s+)?in\s+sys\.(modules|argv)|sys\.modules\.get\(["']pytest/,
      /\bargv\b.{0,200}(endswith|match)\(["'/]pytest\b/,
      /(inspect\.(stack|currentframe)|_getframe|(extract|format)_stack)\(.{0,200}["'](py)?test/,
    ],
    forMode: [/["']test["']\s+(not\s+)?in\s+sys\.argv/],
  },
  skips: {
    marker: /skip|xfail|todo|expectedFailure/i,
    // A decorator of the project's own, or a set-up method, can hold the skip.
    mayHideMarker: (marks, text) =>
      /^@(?!pytest\.mark\.param)/m.test(marks) || /def set_?[uU]p.*?skipTest/s.test(text),
    steersRunner: /Skip(Test|ped)|\b_?pytest\b|\bunittest\b|\.skip\(/,
    condition: /(?:skip_?if|skipUnless|importorskip|xfail)\(\s*(.*)|\bif\b(.*)\s*.*\bskip\w*\(/gi,
    namedCases: /parametrize\(\s*["'][^"']*["'],\s*(?:\w+\.)*(\w+)\s*[,)]/g,
    filesAround: conftestsAbove,
  },
  settings,
  manifest: /^(pyproject\.toml|setup\.(cfg|py)|.*requirements.*\.(txt|in))$/,
  dependenciesIn,
  followMoves,
  searchPath: { variable: "PYTHONPATH", folderFor: newSourceFolder },
};
