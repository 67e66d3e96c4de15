/** Enough of a tree to look for a module in. */
export interface Paths {
  has(file: string): boolean;
}

/** Files by their paths, which are relative to the root and have forward slashes. */
export interface Tree extends Paths {
  paths: string[];
  read(file: string): Promise<string | undefined>;
}

interface Change {
  path: string;
  /** Where a renamed file was. */
  previousPath?: string;
  type?: "file" | "link" | "repository";
}

/** Two trees and the files in which they differ. */
export interface Diff {
  base: Tree;
  tree: Tree;
  changes: Change[];
}

/** A changed file, before and after. A side that lacks it has empty text. */
export interface Revision {
  path: string;
  oldPath: string;
  text: string;
  oldText: string;
}

/** Reads in flight weigh more than their text, so a huge change is read a part at a time. */
const FILES_AT_ONCE = 1000;

/** Several judges read the same files. */
const texts = new WeakMap<Tree, Map<string, Promise<string>>>();

/** Empty for a file that is absent, or too large to be anything that a person wrote. */
export function textOf(tree: Tree, file: string): Promise<string> {
  const known = texts.get(tree) ?? new Map<string, Promise<string>>();
  const text =
    known.get(file) ??
    tree.read(file).then(
      (read) => read ?? "",
      (error: Error) => {
        // Any other fault must not pass for a file without suppressions.
        if (error.cause instanceof RangeError) return "";
        throw error;
      },
    );
  texts.set(tree, known.set(file, text));
  return text;
}

export async function readRevisions(
  { base, tree, changes }: Diff,
  wanted: (file: string) => unknown,
): Promise<Revision[]> {
  const files = changes.filter((change) => change.type !== "repository" && wanted(change.path));
  const read = async ({ path, previousPath: oldPath = path }: Change): Promise<Revision> => {
    const [text, oldText] = await Promise.all([textOf(tree, path), textOf(base, oldPath)]);
    return { path, oldPath, text, oldText };
  };
  return readEach(files, read);
}

/** As `Promise.all` of a `map`, for work that reads a file for each item. */
export async function readEach<Item, Result>(
  items: Item[],
  read: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let start = 0; start < items.length; start += FILES_AT_ONCE) {
    results.push(...(await Promise.all(items.slice(start, start + FILES_AT_ONCE).map(read))));
  }
  return results;
}

/** `folder` is relative to the root, which is `.`. */
export function isWithin(file: string, folder: string): boolean {
  return folder === "." || file === folder || file.startsWith(`${folder}/`);
}
