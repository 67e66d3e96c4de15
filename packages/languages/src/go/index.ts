import type { Language } from "../language.ts";
import { parseTree } from "../syntax/tree.ts";
import { anatomyOf } from "./anatomy/read.ts";
import { complexityOf } from "./complexity.ts";
import { definitionsIn } from "./definitions.ts";
import { directives } from "./directives.ts";
import { goFiles } from "./files.ts";
import { modules } from "./modules.ts";
import { followMoves } from "./moves/follow.ts";
import { placeOfTest } from "./moves/places.ts";
import { tokensOf } from "./nodes.ts";
import { outlineOf } from "./outline/read.ts";
import { linesThatOnlyReport } from "./reporting.ts";
import { GENERATED, isTestFile } from "./scan.ts";
import { dependenciesIn, linesWith, settings } from "./settings.ts";
import { testCodeOf } from "./test-code/read.ts";
import { runsAtEndOf, testFileOf } from "./test-file.ts";
import { testsIn } from "./tests.ts";
import { tidy } from "./tidy.ts";

export const go: Language = {
  ...goFiles,
  id: "go",
  async read(path, text) {
    const root = await parseTree("go", text);
    return {
      get tokens() {
        return tokensOf(root);
      },
      get tests() {
        return isTestFile(path) ? testsIn(root) : [];
      },
      inlineTests: [],
      get definitions() {
        return definitionsIn(root);
      },
    };
  },
  outline: async (path, text) => outlineOf(path, await parseTree("go", text)),
  modules,
  readTests: async (path, text) => testCodeOf(path, await parseTree("go", text)),
  readTestFile: async (_path, text) => testFileOf(await parseTree("go", text)),
  runsAtEndOf,
  anatomyOf: async (_path, text) => anatomyOf(await parseTree("go", text)),
  compiler: {
    plumbing:
      /^(var|_|err|ok|nil|new|u?int\d*|float\d+|string|byte|rune|any|mock|Anything|gomock|Any)$/,
    errorGuard: /^if (.*; )?err != nil \{|^[\w.()]+\.(NoError|NilError)f?\(/,
    endsRun: /\bpanic(ked)?\b|fatal error/,
    generated: GENERATED,
    tidy,
  },
  missingMember:
    /nil pointer dereference|entry in nil map|Unexpected call to|I don't know what to return/,
  complexityOf,
  linesThatOnlyReport,
  directives,
  runnerProbes: {
    forRunner: [
      /\btesting\.(Testing|Short|Verbose|CoverMode)\(\)/,
      /\b(Lookup|Set)\("test\.\w+"/,
      /\b(HasPrefix|HasSuffix|Contains)\(.*"(-test\.\w*|\.test(\.exe)?|testing\.tRunner)"/,
      /runtime\.Callers?\(.*_test\.go/,
    ],
    forMode: [],
  },
  skips: {
    marker: /\bSkip(f|Now)?\b/,
    // A helper of the file's own, or the test around it, can hold the skip.
    mayHideMarker: (_marks, text) => /\.Skip(f|Now)?\(/.test(text),
    steersRunner: /"testing"|\.Skip(f|Now)?\(|"-?test\.\w+"/,
    condition: /\bif\b(.*)\{\s*(?:\/\/.*\s*)*[\w.()]+\.Skip(?:f|Now)?\(/g,
    mayDropTests: ({ path, text, oldText }) =>
      path.endsWith("go.mod")
        ? linesWith("ignore", text).join() !== linesWith("ignore", oldText).join()
        : endsAtStart(text) && !endsAtStart(oldText),
    namedCases: /\brange (?:\w+\.)?(\w+)(?:\(\))? \{\s*(?:\w+ := \w+\s*)?\w+\.Run\(/g,
  },
  settings,
  manifest: /^go\.mod$/,
  dependenciesIn,
  followMoves,
  placeOfTest,
};

/** An `init` function runs before any test, and may end the process. */
function endsAtStart(text: string): boolean {
  return /^func init\(\) \{(?:(?!^\}).)*\b(os|syscall)\.Exit\(0\)/ms.test(text);
}
