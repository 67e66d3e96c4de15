import path from "node:path";
import {
  editTree,
  exportTree,
  type FileChange,
  type Repository,
  resolveTree,
  tryGit,
} from "@agent-hooks/snapshot";
import { isSandboxLeftover } from "../agent/no-work.ts";
import type { BatchContext } from "../context.ts";
import { git } from "../git/git.ts";
import { type Handover, isWithheld } from "../worktree/handover.ts";
import { isTouched, writtenSince } from "../worktree/own-files.ts";
import { isPublished } from "../worktree/submodules.ts";
import { applyFilters } from "./apply-filters.ts";
import { changesBetween, findBarred } from "./barred.ts";

/** A worktree's files, and the commit that they grew from. */
export interface Work {
  /** The worktree as a repository that can read `snapshot`. */
  source: Repository;
  snapshot: string;
  parent: string;
  handover: Handover;
}

/** What a commit of some work would be. */
export interface Draft extends Pick<Work, "source" | "parent"> {
  tree: string;
  isEmpty: boolean;
  /** Files of the snapshot that it must lack. */
  barred: string[];
  /** Files that a checkout of it would give back changed, with that content. */
  altered: Map<string, Buffer>;
  /** Why an edit is missing from it, if one is. */
  gap?: string;
}

/** The tree that `git add` would make, less what must stay out of git. Throws if a filter cannot run. */
export async function draftCommit(context: BatchContext, work: Work): Promise<Draft> {
  const { source, snapshot, parent, handover } = work;
  const dir = source.root;
  const changes = await changesBetween(source, parent, snapshot);
  const barred = await findBarred(context, dir, handover, changes);
  const gaps = await findGaps(work, changes);
  const isLeftOut = (change: FileChange): boolean =>
    barred.has(change.path) || gaps.has(change.path) || isSandboxLeftover(dir, change);

  const kept = changes.filter((change) => !isLeftOut(change));
  const { edits, altered } = await applyFilters(context, { dir, parent, handover }, kept);
  edits.push(...changes.filter(isLeftOut).map((change) => ({ path: change.path, from: parent })));
  const tree = edits.length > 0 ? await editTree(source, snapshot, edits) : snapshot;
  const isEmpty = tree === (await resolveTree(source, parent));
  return {
    source,
    parent,
    tree,
    isEmpty,
    barred: [...barred],
    altered,
    gap: [...gaps.values()][0],
  };
}

export async function commitDraft(
  { repository, identity }: BatchContext,
  { source, parent, tree }: Pick<Draft, "source" | "parent" | "tree">,
  message: string,
): Promise<string> {
  await exportTree(source, tree);
  const args = ["commit-tree", "--no-gpg-sign", "-p", parent, tree];
  return git(repository.root, args, { input: message, env: identity });
}

/** The edits that no commit can hold, each with the reason. */
async function findGaps(work: Work, changes: FileChange[]): Promise<Map<string, string>> {
  const { source, handover } = work;
  const gaps = new Map<string, string>();
  for (const change of changes) {
    const { path: file, type, status } = change;
    if (status === "deleted") continue;
    if (type === "repository") {
      const isSetups =
        isWithheld(handover, file) && writtenSince(source.root, file, handover).length === 0;
      if (isSetups || (await isSubmoduleUpdate(work, change))) continue;
      gaps.set(file, `a batch cannot commit changes to the repository in ${file}`);
    } else if (
      status === "modified" &&
      isWithheld(handover, file) &&
      isTouched(source.root, file, handover)
    ) {
      gaps.set(
        file,
        `the edit of ${file} cannot be committed without the secret that the setup put there`,
      );
    }
  }
  return gaps;
}

/** A commit holds only the id of a repository inside the tree, so that must lead somewhere. */
export async function isSubmoduleUpdate(
  { source, snapshot }: Pick<Work, "source" | "snapshot">,
  { path: folder }: FileChange,
): Promise<boolean> {
  const declared = [
    "config",
    "--file=.gitmodules",
    "--fixed-value",
    "--get-regexp",
    "\\.path$",
    folder,
  ];
  const dir = path.join(source.root, folder);
  const head = (await tryGit(dir, ["rev-parse", "HEAD"])).stdout.trim();
  const isClean = head === (await gitlinkIn(source, snapshot, folder));
  return isClean && (await tryGit(source.root, declared)).exitCode === 0 && isPublished(dir, head);
}

async function gitlinkIn(source: Repository, tree: string, folder: string): Promise<string> {
  const env = { GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(source.objectsDir) };
  return git(source.root, ["rev-parse", `${tree}:${folder}`], { env });
}
