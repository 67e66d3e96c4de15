import type { Language } from "../language.ts";
import { anatomyOf } from "./anatomy/read.ts";
import { compiler } from "./compiler.ts";
import { complexityOf } from "./complexity.ts";
import { directives } from "./directives.ts";
import { earlyExits } from "./early-exits.ts";
import { rustFiles } from "./files.ts";
import { followMoves } from "./follow-moves.ts";
import { doctestsOf } from "./inline/doctests.ts";
import { testSpansIn } from "./inline/spans.ts";
import { withTestsOf } from "./inline/with-tests.ts";
import { mayDropTests } from "./lost-tests.ts";
import { tokensOf } from "./nodes.ts";
import { read } from "./outline/read.ts";
import { parseRust } from "./parse.ts";
import { placeOfTest } from "./place-of-test.ts";
import { linesThatOnlyReport } from "./reporting.ts";
import { dependenciesIn, settings } from "./settings.ts";
import { readTests } from "./test-code/read.ts";
import { asDefinition, definitionsIn, testsIn, testsInMacros } from "./tests.ts";

export const rust: Language = {
  ...rustFiles,
  id: "rust",
  async read(path, text) {
    const root = await parseRust(text);
    const doctests = await doctestsOf(root, text);
    return {
      get tokens() {
        return tokensOf(root);
      },
      get tests() {
        return [...testsIn(root), ...doctests.map((doctest) => asDefinition(doctest, path))];
      },
      get inlineTests() {
        return testsInMacros(root);
      },
      get definitions() {
        return definitionsIn(root);
      },
    };
  },
  outline: async (_path, text) => read(await parseRust(text)),
  inlineExam: { spansIn: testSpansIn, withTestsOf },
  // The compiler reports an import that is broken.
  modules: {
    read: async () => ({ names: [], passesOn: [], isOpen: true, imports: [] }),
    resolverFor: () => async () => undefined,
  },
  readTests,
  anatomyOf,
  compiler,
  missingMember: /\bmissing fields? /,
  complexityOf,
  linesThatOnlyReport,
  directives,
  runnerProbes: {
    forRunner: [
      /\bcfg!\s*\(.*\b(doc)?test\b(?![-"])/,
      // On a whole item, the condition makes that part of the tests, which are not searched.
      /\bcfg\s*\((all\(.*?|any\((?=test,?\)))?\b(doc)?test\b(?![-"])/,
      /\bcfg\s*\(.*\bnot\s*\(.*\b(doc)?test\b(?![-"])/,
      /\bcfg\s*\(any\(.*\btest\b(?![-"]).*\)\]\s*((return|let|if|match)\b|\{|[\w.]+ *[-+*/]?= )/,
      /\bcfg_attr\s*\(.*\btest\b.*\bpath\s*=/,
      /\b(var|var_os|option_env!)\s*\(\s*"(NEXTEST|RUST_TEST_|CARGO_TARGET_TMPDIR|CARGO_LLVM_COV)\w*/,
      /\b(current\(\)\s*\.name\(\)|current_exe\(\)|Backtrace::).*"[^"]*(test|deps)/,
      // These take the place of the real ones in every module below.
      /\bmacro_rules!\s*(assert(_eq|_ne)?|panic)\b|\bas\s+(assert(_eq|_ne)?|test)\s*[;,}]/,
    ],
    forMode: [],
  },
  earlyExits,
  skips: {
    marker: /\bignore/,
    steersRunner: /(?!)/,
    condition: /\bcfg_attr\((.*),\s*ignore/g,
    namedCases: /(?!)/g,
    mayDropTests,
  },
  settings,
  manifest: /^Cargo\.toml$/,
  dependenciesIn,
  followMoves,
  placeOfTest,
};
