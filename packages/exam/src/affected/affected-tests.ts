import { posix } from "node:path";
import type { CheckResult, TestCase } from "@agent-hooks/gates";
import {
  importedFiles,
  isCode,
  isTestRole,
  languageOf,
  readSource,
  textOf,
} from "@agent-hooks/languages";
import type { ExamChange } from "../classify/exam-changes.ts";
import type { PartedChange } from "../context.ts";
import { isFollowed, suppliesName } from "./old-code-around.ts";
import { readTestEdit, type TestEdit } from "./test-edit.ts";

// An old test needs no resit if, in the live run, nothing new had run before it or around it. What
// a new test does is never judged harmless: any call can leave state on which an old test passes.

type Change = Pick<PartedChange, "base" | "tree" | "changes" | "roleOf">;

export interface Affected {
  /** The files of the old tests that need a resit. */
  files: string[];
  /** The old tests of all other files, as the live run found them. */
  others: TestCase[];
}

interface Edit extends TestEdit {
  /** The cases that it is known to add. */
  added: TestCase[];
}

const REACHED = {
  "files-apart": reachedApart,
  "folders-apart": reachedByFolder,
  "as-listed": reachedInOrder,
};

/** Which of a suite's old tests these changes can affect. `undefined`: any of them. */
export async function findAffectedTests(
  causes: ExamChange[],
  live: CheckResult,
  change: Change,
): Promise<Affected | undefined> {
  const { tests = [], order } = live;
  const plain = order && (await editsOfTestFiles(causes, tests, change));
  if (!order || !plain || (await isAnyImported(plain, change))) return undefined;
  const edits = await Promise.all(
    plain.map(async (edit) => withCases(await widened(edit, live, change), tests, change)),
  );
  const added = new Set(edits.flatMap((edit) => edit.added));
  const reached = await REACHED[order](edits, tests, change);
  if (!reached) return undefined;

  const files = new Set(reached.flatMap((test) => (added.has(test) ? [] : (test.file ?? []))));
  // An edit may have left a file none of its old tests.
  for (const { file, reach, oldText } of edits) if (oldText && reach !== "later") files.add(file);
  const others = tests.filter((test) => !added.has(test) && !files.has(test.file ?? ""));
  return others.length > 0 ? { files: [...files], others } : undefined;
}

/** `undefined` unless each change is to a file whose tests ran, and not to a helper, data or settings. */
export async function editsOfTestFiles(
  causes: ExamChange[],
  tests: TestCase[],
  change: Change,
): Promise<TestEdit[] | undefined> {
  const ran = new Set(tests.map(({ file }) => file));
  const isPlain = ({ kind, path, isInline }: ExamChange): boolean =>
    kind === "test" && !isInline && ran.has(path);
  if (ran.has(undefined) || !causes.every(isPlain)) return undefined;
  const edits = await Promise.all(causes.map(({ path }) => readTestEdit(path, change)));
  return edits.every((edit) => edit !== undefined) ? edits : undefined;
}

/** By name and not by path, since an import may go through an alias. */
async function isAnyImported(edits: TestEdit[], { tree, roleOf }: Change): Promise<boolean> {
  const stems = edits.map(({ file }) => posix.parse(file).name);
  const files = tree.paths.filter((file) => isCode(file) && isTestRole(roleOf(file)));
  const texts = await Promise.all(files.map((file) => textOf(tree, file)));
  return files
    .flatMap((file, at) => languageOf(file)?.specifiersIn(texts[at] ?? "") ?? [])
    .some((name) => stems.some((stem) => `${name}.`.includes(`${stem}.`)));
}

/** An addition that old code follows or uses reaches as far as one that runs first. */
async function widened(edit: TestEdit, live: CheckResult, change: Change): Promise<TestEdit> {
  if (!edit.reach || edit.reach === "load") return edit;
  const isUsed = live.order === "folders-apart" && (await suppliesName(edit, change));
  return isUsed || (await isFollowed(edit, live, change)) ? { ...edit, reach: "load" } : edit;
}

async function withCases(edit: TestEdit, tests: TestCase[], change: Change): Promise<Edit> {
  const { file, text, oldText } = edit;
  const own = tests.filter((test) => test.file === file);
  if (!change.base.has(file)) return { ...edit, added: own };

  const before = (await readSource(file, oldText)).tests;
  const now = (await readSource(file, text)).tests;
  const titles = new Set(before.map(({ title }) => title));
  const fresh = now.filter(({ title }) => !titles.has(title));
  const count = (some: typeof now): number => some.filter((one) => one.hasTestName).length;
  const canTellApart = count(fresh) === count(now) - count(before);
  const isSure = canTellApart && !(edit.addsImport && (await importsMayAct(edit, change)));
  if (edit.reach === "later" && isSure) {
    const isNew = ({ name }: TestCase): boolean =>
      fresh.some((one) => one.isNamed(name)) && !before.some((one) => one.isNamed(name));
    return { ...edit, added: own.filter(isNew) };
  }
  return { ...edit, reach: edit.reach === "later" ? "file" : edit.reach, added: [] };
}

/** An imported name may be a fixture that applies itself, and a module acts when it is loaded. */
async function importsMayAct(
  { file, text, oldText }: TestEdit,
  { tree, roleOf }: Change,
): Promise<boolean> {
  const language = languageOf(file);
  const imported = importedFiles(file, text, tree);
  const isOfTests = async (one: string): Promise<boolean> =>
    roleOf(one) !== "source" || Boolean(language?.testFramework.test(await textOf(tree, one)));
  return (
    importedFiles(file, oldText, tree).length < imported.length ||
    (await Promise.all(imported.map(isOfTests))).includes(true)
  );
}

/** Where each file has modules of its own. */
function reachedApart(edits: Edit[], tests: TestCase[]): TestCase[] | undefined {
  if (edits.some(({ reachesOutside }) => reachesOutside)) return undefined;
  return tests.filter((test) =>
    edits.some(({ file, reach }) => file === test.file && reach !== "later"),
  );
}

/** Where one process loads all files, and then runs their tests in turn. */
async function reachedInOrder(
  edits: Edit[],
  tests: TestCase[],
  change: Change,
): Promise<TestCase[] | undefined> {
  if (edits.some(({ reach = "load" }) => reach === "load")) return undefined;
  if (await loadsNewModule(edits, tests, change)) return undefined;
  return ranLast(edits, tests) ? [] : undefined;
}

/** Where each folder has such a process. */
function reachedByFolder(edits: Edit[], tests: TestCase[]): TestCase[] | undefined {
  if (edits.some(({ reachesOutside }) => reachesOutside)) return undefined;
  return [...new Set(edits.map(({ file }) => posix.dirname(file)))].flatMap((folder) => {
    const isInside = ({ file = "" }: { file?: string }): boolean => posix.dirname(file) === folder;
    const [own, inside] = [edits.filter(isInside), tests.filter(isInside)];
    const actsAtLoad = own.some(({ reach = "load" }) => reach === "load");
    return !actsAtLoad && ranLast(own, inside) ? [] : inside;
  });
}

/**
 * Whether only new tests ran from the first edit on. If not, the whole process must be resat: an
 * edit may undo what an earlier test leaves behind, such as a filled cache, on which a later one fails.
 */
function ranLast(edits: Edit[], tests: TestCase[]): boolean {
  const starts = edits.map(({ file, added: [first] }) =>
    first ? tests.indexOf(first) : tests.findIndex((test) => test.file === file),
  );
  const added = new Set(edits.flatMap((edit) => edit.added));
  return tests.slice(Math.min(...starts)).every((test) => added.has(test));
}

/** Whether the changed files load a module that no old file did. The work may rest on that import. */
async function loadsNewModule(
  edits: Edit[],
  tests: TestCase[],
  { base, tree }: Change,
): Promise<boolean> {
  const files = [...new Set(tests.flatMap(({ file }) => file ?? []))];
  const texts = await Promise.all(files.map((file) => textOf(base, file)));
  const loaded = new Set(files.flatMap((file, at) => modulesIn(file, texts[at] ?? "", tree)));
  return edits.some(({ file, text }) =>
    modulesIn(file, text, tree).some((one) => !loaded.has(one)),
  );
}

/** The project's by their files, and all others by their names. */
function modulesIn(file: string, text: string, tree: Change["tree"]): string[] {
  const language = languageOf(file);
  const fileOf = (name: string): string | undefined =>
    language?.candidatesFor(file, name).find((one) => tree.has(one));
  return (language?.specifiersAtLoad?.(text) ?? language?.specifiersIn(text) ?? []).map(
    (name) => fileOf(name) ?? fileOf(name.replace(/\.\w+$/, "")) ?? name,
  );
}
