import path from "node:path";
import { git } from "./git.ts";
import { resolveTree } from "./refs.ts";
import type { Repository } from "./repository.ts";

/**
 * A snapshot borrows the user's objects, and `git gc --prune=now` destroys those that were only
 * staged. This copies all that HEAD does not hold, for a tree that is needed later.
 */
export function keepTree(repository: Repository, tree: string): Promise<void> {
  return packInto(repository, tree, repository.objectsDir);
}

/** Copies a snapshot into the user's objects, so that a commit can point to it. */
export function exportTree(repository: Repository, tree: string): Promise<void> {
  return packInto(repository, tree, path.join(repository.commonDir, "objects"));
}

async function packInto(repository: Repository, tree: string, objectsDir: string): Promise<void> {
  const head = await resolveTree(repository, "HEAD");
  if (head === tree) return;
  const args = ["pack-objects", "--revs", "--quiet", "--window=0", "--compression=1"];
  await git(repository, [...args, path.join(objectsDir, "pack/pack")], {
    input: `${tree}\n^${head}\n`,
  });
}
