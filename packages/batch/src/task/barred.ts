import fs from "node:fs";
import path from "node:path";
import {
  diffTrees,
  explainIgnored,
  type FileChange,
  type IgnoreRule,
  type Repository,
  tryGit,
} from "@agent-hooks/snapshot";
import type { BatchContext } from "../context.ts";
import { git } from "../git/git.ts";
import { type Handover, isCopyOfWithheld, isWithheld } from "../worktree/handover.ts";

/** As `diffTrees`, with a rename as the two changes that it is made of. */
export async function changesBetween(
  source: Repository,
  base: string,
  tree: string,
): Promise<FileChange[]> {
  return (await diffTrees(source, base, tree)).flatMap(
    ({ previousPath, ...change }): FileChange[] =>
      previousPath === undefined
        ? [change]
        : [
            { ...change, path: previousPath, status: "deleted" },
            { ...change, status: "added" },
          ],
  );
}

/** The changes that no commit may hold: withheld files, their copies, and new ones that the user's checkout ignores. */
export async function findBarred(
  context: BatchContext,
  dir: string,
  handover: Handover,
  changes: FileChange[],
): Promise<Set<string>> {
  const { repository } = context;
  const written = changes.filter(({ status }) => status !== "deleted");
  const barred = new Set(
    written.map(({ path }) => path).filter((file) => isWithheld(handover, file)),
  );
  const added = written.filter(({ status }) => status === "added").map(({ path }) => path);
  const theirs = await explainIgnored(
    repository,
    added.map((file) => upToLink(repository.root, file)),
  );
  const own = await explainIgnored({ ...repository, root: dir }, theirs.size > 0 ? added : []);
  const committedRules = new Map<string, string[]>();

  async function isCommitted({ source, pattern }: IgnoreRule): Promise<boolean> {
    const args = ["cat-file", "blob", `${context.run.start}:${source}`];
    const rules =
      committedRules.get(source) ?? (await tryGit(repository.root, args)).stdout.split("\n");
    committedRules.set(source, rules);
    return rules.some((line) => line.trim() === pattern.trim());
  }

  /** A setup often makes `.env` from a template that the project has committed. */
  async function isPublic(file: string): Promise<boolean> {
    const blob = await git(dir, ["hash-object", "--no-filters", "--", file]);
    return (await git(dir, ["ls-tree", "-r", context.run.start])).includes(blob);
  }

  for (const file of added) {
    if (isCopyOfWithheld(handover, path.join(dir, file)) && !(await isPublic(file)))
      barred.add(file);
    const rule = theirs.get(upToLink(repository.root, file));
    if (!rule) continue;
    // A task may lift a rule of the project's for a file of its own, as for `.env.example`.
    const isLifted =
      handover.base !== undefined &&
      fs.existsSync(dir) &&
      !own.has(file) &&
      !fs.existsSync(path.join(repository.root, file)) &&
      (await isCommitted(rule));
    if (!isLifted) barred.add(file);
  }
  return barred;
}

/** Git refuses to say whether a path beyond a link is ignored. */
function upToLink(root: string, file: string): string {
  let above = "";
  for (const name of file.split("/").slice(0, -1)) {
    above = path.posix.join(above, name);
    const stat = fs.lstatSync(path.join(root, above), { throwIfNoEntry: false });
    if (stat?.isSymbolicLink()) return above;
    if (!stat?.isDirectory()) break;
  }
  return file;
}
