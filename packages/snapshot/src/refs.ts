import { git, tryGit } from "./git.ts";
import { type Repository, RepositoryError } from "./repository.ts";

/** Before the first commit there is no `commit`; on a detached HEAD there is no `branch`. */
interface Head {
  commit?: string;
  branch?: string;
}

export async function readHead(repository: Repository): Promise<Head> {
  const args = ["rev-parse", "HEAD", "--symbolic-full-name", "HEAD", "--"];
  const result = await tryGit(repository.root, args);
  if (result.exitCode !== 0) return {};
  const [commit, name] = result.stdout.split("\n");
  return { commit, branch: name === "HEAD" ? undefined : name };
}

/** The tree of a commit, branch, tag or snapshot. Before the first commit, HEAD's is empty. */
export async function resolveTree(repository: Repository, revision: string): Promise<string> {
  const args = ["rev-parse", "--verify", "--end-of-options", `${revision}^{tree}`];
  try {
    return (await git(repository, args)).trim();
  } catch (error) {
    if (revision !== "HEAD") {
      throw new RepositoryError(
        `"${revision}" is not a commit, branch or tag here. Check its spelling; in a shallow clone, fetch it first.`,
      );
    }
    if ((await readHead(repository)).commit) throw error;
    return (await git(repository, ["mktree"], { input: "" })).trim();
  }
}
