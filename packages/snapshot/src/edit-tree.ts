import { git, joinWithNul } from "./git.ts";
import { readTreeInto, withPrivateIndex } from "./private-index.ts";
import type { Repository } from "./repository.ts";
import { listEntries, type TreeEntries, type TreeEntry } from "./tree-entries.ts";

/** `from` makes the path as it is in another tree, which removes it if it is absent there. */
export type TreeEdit =
  | { path: string; from: string }
  | { path: string; content: string | Uint8Array; executable?: boolean }
  | { path: string; remove: true };

/** Returns the id of a tree that is `tree` with these edits. No file on the disk changes. */
export function editTree(repository: Repository, tree: string, edits: TreeEdit[]): Promise<string> {
  const listings = new Map<string, TreeEntries>();
  async function entryIn(source: string, file: string): Promise<TreeEntry | undefined> {
    const listing = listings.get(source) ?? (await listEntries(repository, source));
    listings.set(source, listing);
    return listing.get(file);
  }

  async function entryFor(edit: TreeEdit): Promise<TreeEntry | undefined> {
    if ("remove" in edit) return undefined;
    if ("from" in edit) return entryIn(edit.from, edit.path);
    const id = await git(repository, ["hash-object", "-w", "--stdin"], { input: edit.content });
    const isExecutable = edit.executable ?? (await entryIn(tree, edit.path))?.mode === "100755";
    return { mode: isExecutable ? "100755" : "100644", id: id.trim() };
  }

  return withPrivateIndex(repository, async (index) => {
    const lines: string[] = [];
    for (const edit of edits) {
      const { mode, id } = (await entryFor(edit)) ?? { mode: "0", id: "0".repeat(tree.length) };
      lines.push(`${mode} ${id}\t${edit.path}`);
    }
    await readTreeInto(repository, tree, index);
    const input = joinWithNul(lines);
    await git(repository, ["update-index", "-z", "--replace", "--index-info"], { index, input });
    return (await git(repository, ["write-tree", "--missing-ok"], { index })).trim();
  });
}
