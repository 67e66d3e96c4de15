import fs from "node:fs";
import path from "node:path";
import { git, readingFrom } from "./git.ts";
import { resolveTree } from "./refs.ts";
import type { Repository } from "./repository.ts";
import { createTemporaryFolder } from "./temporary-folder.ts";

/**
 * A snapshot borrows the user's objects, and `git gc --prune=now` destroys those that were only
 * staged. This copies all that HEAD does not hold, for a tree that is needed later.
 */
export async function keepTree(
  repository: Repository,
  tree: string,
  objectsDir: string = repository.objectsDir,
): Promise<void> {
  const head = await resolveTree(repository, "HEAD");
  if (head === tree) return;
  const args = ["pack-objects", "--revs", "--quiet", "--window=0", "--compression=1"];
  // Git drafts the pack in its object folder, and cannot move it to another file system.
  await git({ ...repository, objectsDir }, [...args, path.join(objectsDir, "pack/pack")], {
    input: `${tree}\n^${head}\n`,
    env: readingFrom([repository.objectsDir, path.join(repository.commonDir, "objects")]),
  });
}

/**
 * Copies a snapshot into the user's objects, so that a commit can point to it. They go in loose:
 * a pack for each of a batch's tasks would slow every later git command.
 */
export async function exportTree(repository: Repository, tree: string): Promise<void> {
  const staging = createTemporaryFolder("export", repository.root);
  const theirs = { ...repository, objectsDir: path.join(repository.commonDir, "objects") };
  try {
    await keepTree(repository, tree, staging.dir);
    for (const file of fs.readdirSync(staging.dir, { recursive: true, encoding: "utf8" })) {
      if (!file.endsWith(".pack")) continue;
      const input = fs.createReadStream(path.join(staging.dir, file));
      await git(theirs, ["unpack-objects", "-q"], { input });
    }
  } finally {
    staging.dispose();
  }
}
