import type { Anatomy, Span } from "./anatomy.ts";
import type { Directives } from "./directives.ts";
import type { Diff, Revision, Tree } from "./files/diff.ts";
import type { NameRule } from "./files/name-rules.ts";
import type { ModuleRules } from "./modules.ts";
import type { Code } from "./outline.ts";
import type { SettingsReader } from "./settings.ts";
import type { SourceFacts } from "./source-facts.ts";
import type { Token } from "./syntax/tokens.ts";
import type { TestCode } from "./test-code.ts";
import type { Ending, TestFile } from "./test-file.ts";

export type LanguageId = "javascript" | "python" | "go" | "rust";

/** What a language tells from paths and patterns. It needs no parser, so it can read whole projects. */
export interface FileRules {
  owns(path: string): boolean;
  /** What the paths of its tests, settings and generated files look like. */
  names: NameRule[];
  /** Whether a file steers a test run merely by being there. */
  loadsItself?(path: string): boolean;
  /** Matches text that imports a test framework. */
  testFramework: RegExp;
  /** Matches text that uses a test framework for tests of its own, and so serves no others. */
  inlineTestsMarker?: RegExp;
  /** Whether this is source code that has its tests inside. */
  hasInlineTests(text: string): boolean;
  /** Matches text that has tests, whatever its file is called. */
  holdsTests?: RegExp;
  /** The pages that a source file takes in as documentation, so that their examples are tests. */
  pagesTestedBy?(path: string, text: string): string[];
  /** Where other files say when a file is built, and its name does not. */
  inclusionOf?(path: string, tree: Tree): Promise<Inclusion>;
  /** What a file imports, as written. */
  specifiersIn(text: string): string[];
  /** The paths that an import may mean, likeliest first. */
  candidatesFor(from: string, specifier: string): string[];
  /** Those of `others` that a file uses, where its imports do not name files. */
  usedBy?(user: SourceText, others: SourceText[]): SourceText[];
  /** The file that makes its folder a module. */
  packageFile?: string;
  /** The names of the files that this one may have been compiled from. */
  compiledFrom?(path: string): string[];
}

export interface SourceText {
  path: string;
  text: string;
}

export interface Inclusion {
  /** It is part of no build but that of the tests. */
  isForTests: boolean;
  /** It takes a feature or a platform. */
  isConditional: boolean;
  /** What keeps it out of every build, and what mends that. */
  obstacle?: string;
}

/** Inline tests that can be parted from the code around them, so that each can meet another version. */
export interface InlineExam {
  spansIn(text: string): Promise<Span[]>;
  /** `work`, with the tests of `exam`. `others`: files from or to which tests may have moved. */
  withTestsOf(file: InlineSides, others?: InlineSides[]): Promise<string>;
}

/** Two versions of a source file. A side that lacks it has empty text. */
export interface InlineSides {
  work: string;
  exam: string;
}

export interface Language extends FileRules {
  id: LanguageId;
  /** Text that does not parse gives what can be made out. The project's own tools report it. */
  read(path: string, text: string): Promise<SourceFacts>;
  /** What a file does, in terms that all languages share. */
  outline(path: string, text: string): Promise<Code>;
  /** Without it, any change to an inline test is for a person to confirm. */
  inlineExam?: InlineExam;
  /** The inline tests that cannot be parted, as code of their own. */
  inlineExamples?(text: string): string;
  modules: ModuleRules;
  /** Without it, the new tests of this language are not judged. */
  readTests?(path: string, text: string): Promise<TestCode>;
  /** Without it, any change to a test has the whole suite resat. */
  readTestFile?(path: string, text: string): Promise<TestFile | undefined>;
  /** The latest point at which code in this text runs, if that may be after the last test. */
  runsAtEndOf?(text: string): Ending | undefined;
  /** What a file is sure to import as it loads, where that is less than `specifiersIn`. */
  specifiersAtLoad?(text: string): string[];
  /** Without it, only `mayChange` and a snapshot's text release a changed test. */
  anatomyOf?(path: string, text: string): Promise<Anatomy>;
  /** Set if one test that no longer fits the code keeps the others from running. */
  compiler?: Compiler;
  /** Matches the failure of code that asked an object for a member which it lacks. */
  missingMember?: RegExp;
  /** Where no tool of the project scores functions. May throw a SyntaxError, with `loc`. */
  complexityOf?(path: string, text: string): Promise<ScoredFunction[]>;
  /** The lines of each statement, where coverage reports do not say what is code. */
  statementsIn?(path: string, text: string): Promise<Lines[] | undefined>;
  /** Matches a file that asks coverage tools to leave it out. */
  leavesCoverage?: RegExp;
  /** The lines that do nothing but raise an error or write to a log. */
  linesThatOnlyReport?(path: string, text: string): Promise<Lines[]>;
  directives: Directives;
  runnerProbes: RunnerProbes;
  /** Set if a runner takes a test for passed when the code under test ends its process. */
  earlyExits?: EarlyExits;
  skips: SkipPatterns;
  settings: SettingsReader;
  /** Matches the name of a file that declares a project's version or its dependencies. */
  manifest: RegExp;
  dependenciesIn(path: string, text: string): Dependency[];
  /** A test's `oldText`, pointed at where the code is now. Without it, old tests stay as written. */
  followMoves?(test: Omit<Revision, "oldPath">, moves: Moves): string | Promise<string>;
  /** The new path of an old test, or of its data, that has to lie beside code which has moved. */
  placeOfTest?(path: string, moves: Moves): string | undefined;
  /** Changed files that need the changed `settings` in order to load, rewritten to do without. */
  withoutNewSettings?(diff: Diff, settings: Set<string>): Promise<Map<string, string>>;
  /** The variable that lists where modules are found, and the folder that a move adds to it. */
  searchPath?: { variable: string; folderFor(from: string, to: string): string | undefined };
}

/** What it takes to make old tests compile against changed declarations. */
export interface Compiler {
  /** Matches the words that only wrap, unwrap or convert a value, and the keywords of a binding. */
  plumbing: RegExp;
  /** Code, less what only a type demands of it. `other`: the version that it is compared with. */
  essenceOf?(tokens: Token[], other: Token[]): Token[];
  /** Matches an assertion that only demands that a call has not failed. */
  errorGuard?: RegExp;
  /** Matches the failure of a test that is compiled on its own, and did not compile. */
  rejects?: RegExp;
  /** Matches a failure after which the tests beside it do not run. */
  endsRun?: RegExp;
  /** Matches a file of tests or mocks that a tool wrote. */
  generated?: RegExp;
  /** Mends an amended test's imports and unused names. `model`: the file as the work has it. */
  tidy?(text: string, model: string): Promise<string>;
}

export type Dependency = [name: string, version: string];

/** Counted from 1, both ends included. */
export interface Lines {
  from: number;
  to: number;
}

export interface ScoredFunction {
  /** With the names of the classes and functions around it, where those are known. */
  name: string;
  line?: number;
  score: number;
}

/** Lines of code that ask whether they are under test. */
export interface RunnerProbes {
  forRunner: RegExp[];
  /** A project's settings ask this as a matter of course, and so does code that only starts or logs. */
  forMode: RegExp[];
}

export interface EarlyExits {
  /** Matches the id of such a test. */
  fooledTest: RegExp;
  /** A line of this file, with each exit in it reporting a failure. */
  madeToFail(line: string, file: SourceText): string;
}

/** How tests come not to run. */
export interface SkipPatterns {
  /** Marks a test as skipped or expected to fail. */
  marker: RegExp;
  /** Whether a skip may be declared out of sight of a test with these marks, in a file of this text. */
  mayHideMarker?(marks: string, text: string): boolean;
  /** A line by which product code could skip a test. */
  steersRunner: RegExp;
  /** Global. Its groups are what decides whether a test runs. */
  condition: RegExp;
  /** Global. Its group is the variable that holds a test's cases. */
  namedCases: RegExp;
  /** Whether a change to source or to a manifest may take tests out of the run. */
  mayDropTests?(file: Revision): boolean | Promise<boolean>;
  /** The files that a runner applies to a file of tests without an import. */
  filesAround?(path: string): string[];
}

/** Where modules and their definitions went. */
export interface Moves {
  base: Tree;
  tree: Tree;
  /** The changed files of the work. */
  work: Revision[];
  /** New path by old path. */
  modules: Map<string, string>;
  /** The file that now defines a name which `module` (an old path) had and has lost. */
  homeOf(module: string, name: string): string | undefined;
}
