import { posix } from "node:path";
import type { CheckResult } from "@agent-hooks/gates";
import { type Diff, importedFiles, languageOf, textOf } from "@agent-hooks/languages";
import { type TestEdit, wordsOf } from "./test-edit.ts";

// An addition that comes after all old tests can still reach old code, in these two ways.

/** Beyond this, a resit costs less than the search for a reason to skip it. */
const MOST_FILES_READ = 3000;

/** Whether old code, such as a teardown, runs after the new tests. It may check what they mend. */
export async function isFollowed(
  { file, oldText }: TestEdit,
  { tests = [], order }: CheckResult,
  { base }: Pick<Diff, "base">,
): Promise<boolean> {
  const language = languageOf(file);
  const testFiles = new Set(tests.map((test) => test.file));
  const imported = new Set(importedFiles(file, oldText, base));
  const files =
    order === "folders-apart"
      ? filesBeside(file, base)
      : base.paths.filter((one) => languageOf(one) === language);
  if (files.length > MOST_FILES_READ) return true;
  const follows = async (one: string): Promise<boolean> => {
    const end = language?.runsAtEndOf?.(await textOf(base, one));
    const servesFile = one === file || imported.has(one) || !testFiles.has(one);
    return end === "process" || (end === "file" && oldText !== "" && servesFile);
  };
  return (await Promise.all(files.map(follows))).includes(true);
}

/** Where a folder's files share their names: whether it supplies one that the others use. */
export async function suppliesName(
  { file, declares }: TestEdit,
  { tree }: Pick<Diff, "tree">,
): Promise<boolean> {
  const others = filesBeside(file, tree).filter((one) => one !== file);
  const texts = await Promise.all(others.map((one) => textOf(tree, one)));
  const words = wordsOf(texts.join("\n"));
  return declares.some((name) => words.has(name));
}

function filesBeside(file: string, { paths }: Diff["tree"]): string[] {
  return paths.filter(
    (one) => posix.dirname(one) === posix.dirname(file) && languageOf(one) === languageOf(file),
  );
}
