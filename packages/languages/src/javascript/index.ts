import { entriesAt, parseJson } from "../documents/index.ts";
import type { Language } from "../language.ts";
import { withoutComments } from "../syntax/tokens.ts";
import { withoutNewSettings } from "./aliases.ts";
import { anatomyOf } from "./anatomy/read.ts";
import { complexityOf } from "./complexity.ts";
import { definitionsIn } from "./definitions.ts";
import { directives } from "./directives.ts";
import { javascriptFiles } from "./files.ts";
import { followMoves } from "./follow-moves.ts";
import { moduleFactsOf } from "./modules.ts";
import { outlineOf } from "./outline.ts";
import { resolverFor } from "./resolver.ts";
import { settings } from "./settings.ts";
import { linesThatOnlyReport, statementsIn } from "./statements.ts";
import { testCodeOf } from "./test-code/read.ts";
import { runsAtEndOf, testFileOf } from "./test-file.ts";
import { testsIn } from "./tests.ts";
import { tokenize } from "./tokens.ts";

const DEPENDENCY_TABLES = [
  ...["dependencies", "devDependencies", "peerDependencies", "optionalDependencies"],
  ...["overrides", "resolutions"],
];

/** TypeScript too, and components that hold either. */
export const javascript: Language = {
  ...javascriptFiles,
  id: "javascript",
  read: async (path, text) => ({
    get tokens() {
      return tokenize(path, text);
    },
    get tests() {
      return testsIn(path, text);
    },
    get inlineTests() {
      const tests = javascriptFiles.hasInlineTests(text) ? testsIn(path, text) : [];
      return tests.map(({ suites, substance, marks }) => ({
        title: suites.join(" "),
        substance: new Set([...substance, marks]),
      }));
    },
    get definitions() {
      return definitionsIn(withoutComments(tokenize(path, text)), text);
    },
  }),
  outline: async (path, text) => outlineOf(path, text),
  inlineExamples: (text) => (javascriptFiles.hasInlineTests(text) ? text : ""),
  modules: { read: async (path, text) => moduleFactsOf(path, text), resolverFor },
  readTests: async (path, text) => testCodeOf(path, text),
  readTestFile: async (path, text) => testFileOf(path, text),
  complexityOf,
  statementsIn,
  runsAtEndOf,
  anatomyOf: async (path, text) => anatomyOf(path, text),
  missingMember: /\b(TypeError|ZodError|undefined|NaN)\b|is not a function|export is defined on/,
  linesThatOnlyReport,
  leavesCoverage: /(\/\*|\/\/)\s*(istanbul|[cv]8|node:coverage) ignore file\b/,
  directives,
  runnerProbes: {
    forRunner: [
      /env(\.|\[["'])(VITEST\w*|JEST_WORKER_ID|NODE_TEST_CONTEXT)\b/,
      /typeof (globalThis\.)?(jest|vi|expect|describe)\s*[!=]=|__vitest_\w+__/,
      /\bargv\b.{0,200}(includes|endsWith|match)\(["'/](vitest|jest)\b/,
      /Error\(\)\)?\.stack.{0,200}["'/.](test|spec|vitest|jest)\b/,
    ],
    forMode: [/\b(NODE_ENV|env\.MODE)["'\]]*\s*[!=]==?\s*["']test["']/],
  },
  skips: {
    marker: /skip|todo|\.fail(s|ing)|runIf|^x(it|test|describe)/im,
    steersRunner: /\bvitest\b|\bjest\b|\.skip\(/,
    condition: /(?:skipIf|runIf)\(\s*(.*)|\bskip:(.*)|\bif\b(.*)\s*.*\bskip\w*\(|=(.*)\?.*\.skip/gi,
    namedCases: /\.(?:each|for)\(\s*(?:\w+\.)*(\w+)\s*[,)]/g,
  },
  settings,
  manifest: /^package\.json$/,
  dependenciesIn(_path, text) {
    const manifest = parseJson(text);
    return DEPENDENCY_TABLES.flatMap((table) => entriesAt(manifest, table));
  },
  followMoves,
  withoutNewSettings,
};
