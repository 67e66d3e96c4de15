import path from "node:path";
import { exists, foldersUpFrom, readText, realPath } from "./disk.ts";

export interface RepositoryFolders {
  /** The top of the working tree. */
  root: string;
  /** This worktree's own git directory. */
  gitDir: string;
  /** The git directory that all worktrees share. */
  commonDir: string;
}

/** Finds the repository around `cwd` by reading files, which is far quicker than asking git. */
export function locateRepository(cwd: string): RepositoryFolders | undefined {
  for (const root of foldersUpFrom(realPath(path.resolve(cwd)))) {
    const dotGit = path.join(root, ".git");
    // In a linked worktree or a submodule, .git is a file that names the directory.
    const named = readText(dotGit)?.match(/^gitdir: (.+)/)?.[1];
    const gitDir = named ? path.resolve(root, named) : dotGit;
    if (!exists(path.join(gitDir, "HEAD"))) continue;
    const common = readText(path.join(gitDir, "commondir"))?.trim() ?? ".";
    return { root, gitDir, commonDir: realPath(path.resolve(gitDir, common)) };
  }
  return undefined;
}
