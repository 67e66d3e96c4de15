import { posix } from "node:path";
import { fileRulesOf } from "../list.ts";
import { isWithin, readEach, type Tree, textOf } from "./diff.ts";
import { unusedBy } from "./imports.ts";
import type { FileRole } from "./name-rules.ts";
import {
  belongsToTests,
  guessRole,
  isCode,
  isInSourceFolder,
  isProse,
  isTestRole,
  isVendored,
  loadsItself,
  roleByName,
} from "./role-by-name.ts";

/** Products have such folders too, so code in them is suspected only of having served tests before. */
const AMBIGUOUS = /(^|\/)(specs?|testing|stubs|fakes|snapshots|golden|cassettes)(\/|\.\w+$)/;
const HELPER_NAME = /(helpers?|assert\w*|matchers?|support|checks)(\/|\.\w+$)/i;
const DATA = /\.(jsonl?|ya?ml|txt|[ct]sv|out|xml)$/;
const NOT_TEST_DATA = /(^|\/)(\.|package|requirements|manifest|version)|config|settings|lock/i;

interface Trees {
  tree: Tree;
  /** With it, an old file is judged by the old tree, where the work cannot have given it a use. */
  base?: Tree;
  /** Names are read from this folder down, so that a project in `e2e/` has source of its own. */
  project?: string;
}

/**
 * The role of each of these files. One that might be either, such as `src/fixtures/rates.ts`, is
 * source if the work uses it or it has a test of its own. Any other path is judged by its name.
 */
export async function fileRoles(
  { tree, base, project = "." }: Trees,
  files: string[],
): Promise<(path: string) => FileRole> {
  const nameOf = (file: string): string =>
    project !== "." && isWithin(file, project) ? file.slice(project.length + 1) : file;
  const helpers = base ? await oldHelpers(files, base) : new Set();

  /** What a file is if the work does not use it. Nothing for one whose name settles it. */
  function suspicionOf(file: string): FileRole | undefined {
    const { role, isDoubtful } = guessRole(nameOf(file));
    if (isTestRole(role)) return isDoubtful ? role : undefined;
    if (helpers.has(file) || (isAmbiguous(nameOf(file)) && !isCode(file))) return "test-support";
    return isDoubtful && isCode(file) ? role : undefined;
  }

  const doubtful = files.filter(suspicionOf);
  const suspects = doubtful.filter(
    (file) => suspicionOf(file) === "settings" || !hasOwnTest(file, base ?? tree),
  );
  const unused = await Promise.all([
    unusedByWork(
      suspects.filter((file) => base?.has(file)),
      base ?? tree,
      nameOf,
    ),
    unusedByWork(
      suspects.filter((file) => !base?.has(file)),
      tree,
      nameOf,
    ),
  ]);
  const standIns = base ? files.filter((file) => !base.has(file) && loadsItself(file)) : [];
  const declared = await readEach(files, (file) =>
    declaredRole(file, nameOf(file), base?.has(file) ? base : tree),
  );
  // Of two entries for one file, the later holds.
  const roles = new Map<string, FileRole | undefined>([
    ...doubtful.map((file) => [file, isCode(file) ? "source" : "other"] as const),
    ...unused.flat().map((file) => [file, suspicionOf(file)] as const),
    ...declared.flat(),
    ...standIns.map((file) => [file, "test-support"] as const),
  ]);
  return (path) => roles.get(path) ?? roleByName(nameOf(path));
}

/** A file that is built only for tests is theirs, whatever it is called. */
async function declaredRole(file: string, name: string, tree: Tree): Promise<[string, FileRole][]> {
  const rules = fileRulesOf(file);
  if (isVendored(name) || !(await rules?.inclusionOf?.(file, tree))?.isForTests) return [];
  return [[file, rules?.holdsTests?.test(await textOf(tree, file)) ? "test" : "test-support"]];
}

/** Those of the files that no source file imports or, for data, names. */
export async function unusedByWork(
  files: string[],
  tree: Tree,
  nameOf = (file: string): string => file,
): Promise<string[]> {
  if (files.length === 0) return [];
  const isWork = (name: string): boolean =>
    fileRulesOf(name) !== undefined &&
    ["source", "generated"].includes(roleByName(name)) &&
    !isAmbiguous(name) &&
    !/\.config\.\w+$/.test(name);
  return unusedBy(
    tree.paths.filter((file) => isWork(nameOf(file))),
    files,
    tree,
  );
}

/** A fixture is often named after the test that uses it, and may be a project with tests of its own. */
export function hasOwnTest(file: string, tree: Tree): boolean {
  if (/(^|\/)fixtures?\//.test(file)) return false;
  const { name } = posix.parse(file);
  const names = [`test_${name}.`, `${name}_test.`, `${name}.test.`, `${name}.spec.`];
  return tree.paths.some((other) => {
    const otherName = other.slice(other.lastIndexOf("/") + 1);
    return other !== file && names.some((start) => otherName.startsWith(start));
  });
}

function isAmbiguous(path: string): boolean {
  return AMBIGUOUS.test(path) && !isProse(path);
}

/** Old files that may have served the tests, whatever they are called. */
async function oldHelpers(files: string[], base: Tree): Promise<Set<string>> {
  const old = files.filter((file) => base.has(file) && !belongsToTests(file));
  const suspected = await readEach(old, (file) => mayServeTests(file, base));
  return new Set([...old.filter((_, at) => suspected[at]), ...(await dataNamedByTests(old, base))]);
}

async function mayServeTests(file: string, base: Tree): Promise<boolean> {
  if (isAmbiguous(file)) return true;
  const rules = fileRulesOf(file);
  if (!rules) return false;
  const text = await textOf(base, file);
  if (rules.inlineTestsMarker?.test(text)) return false;
  const asserts = HELPER_NAME.test(file) && /\b(assert|expect)\b/.test(text);
  return asserts || rules.testFramework.test(text);
}

async function dataNamedByTests(files: string[], base: Tree): Promise<string[]> {
  const data = files.filter(
    (file) => DATA.test(file) && !NOT_TEST_DATA.test(file) && !isInSourceFolder(file),
  );
  if (data.length === 0) return [];
  const tests = base.paths.filter((file) => fileRulesOf(file) && belongsToTests(file));
  const texts = await Promise.all(tests.map((file) => textOf(base, file)));
  return data.filter((file) => texts.some((text) => text.includes(posix.basename(file))));
}
