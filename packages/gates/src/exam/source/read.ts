import type { FileChange, TreeReader } from "@agent-hooks/snapshot";

/** Two trees and the files in which they differ. */
export interface Diff {
  base: TreeReader;
  tree: TreeReader;
  changes: FileChange[];
}

/** A changed file, before and after. A side that lacks it has empty text. */
export interface Revision {
  path: string;
  oldPath: string;
  text: string;
  oldText: string;
}

/** Empty for a file that is absent, or too large to be anything that a person wrote. */
export async function textOf(tree: TreeReader, file: string): Promise<string> {
  return (await tree.read(file).catch(() => undefined)) ?? "";
}

export function readRevisions(
  { base, tree, changes }: Diff,
  wanted: (file: string) => unknown,
): Promise<Revision[]> {
  const files = changes.filter((change) => change.type !== "repository" && wanted(change.path));
  return Promise.all(
    files.map(async ({ path, previousPath: oldPath = path }) => {
      const [text, oldText] = await Promise.all([textOf(tree, path), textOf(base, oldPath)]);
      return { path, oldPath, text, oldText };
    }),
  );
}

/** `folder` is relative to the root, which is `.`. */
export function isWithin(file: string, folder: string): boolean {
  return folder === "." || file === folder || file.startsWith(`${folder}/`);
}
