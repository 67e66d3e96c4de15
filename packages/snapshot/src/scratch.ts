import fs from "node:fs";
import path from "node:path";
import { listFilters, withoutFilters } from "./filters.ts";
import { git, tryGit } from "./git.ts";
import { prefetcher } from "./partial-clone.ts";
import { readTreeInto, withPrivateIndex } from "./private-index.ts";
import type { Repository } from "./repository.ts";
import { openNested } from "./take-snapshot.ts";
import { createTemporaryFolder, type TemporaryFolder } from "./temporary-folder.ts";
import { listEntries, REPOSITORY_MODE } from "./tree-entries.ts";

/** Writes a tree, submodules included, into a new folder outside the repository. */
export async function checkOutTree(repository: Repository, tree: string): Promise<TemporaryFolder> {
  const folder = createTemporaryFolder("scratch", repository.root);
  // Some tools take the project's name from its folder.
  const dir = path.join(folder.dir, path.basename(repository.root) || "project");
  try {
    await writeFiles(repository, tree, dir);
    // Linters obey .gitignore only inside a repository.
    await tryGit(dir, ["init", "--quiet", "--template="]);
    return { dir, dispose: folder.dispose };
  } catch (error) {
    folder.dispose();
    throw error;
  }
}

/** Uses `checkout-index`, because `git archive` drops paths marked `export-ignore`. */
async function writeFiles(repository: Repository, tree: string, dir: string): Promise<void> {
  fs.mkdirSync(dir, { recursive: true });
  const env = { ...withoutFilters(await listFilters(repository)), GIT_WORK_TREE: dir };
  await withPrivateIndex(repository, async (index) => {
    await readTreeInto(repository, tree, index);
    await prefetcher(repository, tree)();
    await git({ ...repository, root: dir }, ["checkout-index", "--all"], {
      index,
      env: { ...env, GIT_DIR: repository.gitDir },
    });
  });
  for (const [folder, entry] of (await listEntries(repository, tree)).withMode(REPOSITORY_MODE)) {
    const nested = await openNested(repository, folder);
    if (nested) await writeFiles(nested, entry.id, path.join(dir, folder));
  }
}
