import { writeFileSync } from "node:fs";
import path from "node:path";
import { blobReader } from "./blobs.ts";
import { editTree, type TreeEdit } from "./edit-tree.ts";
import { tryGit } from "./git.ts";
import type { Repository } from "./repository.ts";
import { createTemporaryFolder } from "./temporary-folder.ts";
import { listEntries, type TreeEntry } from "./tree-entries.ts";

interface Replay {
  from: string;
  to: string;
  onto: string;
}

/**
 * Applies what changed between two trees to a third, and returns the result's id. Where a change
 * does not apply cleanly, `onto` stays as it is.
 */
export async function replayChanges(repository: Repository, trees: Replay): Promise<string> {
  if (trees.from === trees.to) return trees.onto;
  if (trees.from === trees.onto) return trees.to;
  const [from, to, onto] = await Promise.all([
    listEntries(repository, trees.from),
    listEntries(repository, trees.to),
    listEntries(repository, trees.onto),
  ]);
  const edits: TreeEdit[] = [];
  for (const file of new Set([...from.paths, ...to.paths])) {
    const [before, after, target] = [from.get(file), to.get(file), onto.get(file)];
    if (isSame(before, after)) continue;
    if (!before || !after || isSame(before, target)) edits.push({ path: file, from: trees.to });
    else if (target) {
      const content = await mergeFile(repository, [target, before, after]);
      if (content) edits.push({ path: file, content });
    }
  }
  return editTree(repository, trees.onto, edits);
}

function isSame(one: TreeEntry | undefined, other: TreeEntry | undefined): boolean {
  return one?.id === other?.id && one?.mode === other?.mode;
}

/** Nothing for what git cannot merge line by line: links, submodules, binary and huge files. */
async function mergeFile(
  repository: Repository,
  versions: TreeEntry[],
): Promise<Buffer | undefined> {
  if (!versions.every((version) => version.mode.startsWith("100"))) return undefined;
  const readBlob = blobReader(repository);
  const contents = await Promise.all(versions.map(({ id }) => readBlob(id))).catch(() => undefined);
  if (!contents) return undefined;

  const folder = createTemporaryFolder("merge", repository.root);
  try {
    const files = contents.map((content, position) => {
      const file = path.join(folder.dir, String(position));
      writeFileSync(file, content);
      return file;
    });
    const args = ["merge-file", "--stdout", "--ours", ...files];
    const merged = await tryGit(folder.dir, args, { encoding: "latin1" });
    return merged.exitCode === 0 ? Buffer.from(merged.stdout, "latin1") : undefined;
  } finally {
    folder.dispose();
  }
}
