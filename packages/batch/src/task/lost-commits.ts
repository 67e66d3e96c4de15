import path from "node:path";
import { editTree, resolveTree, tryGit } from "@agent-hooks/snapshot";
import type { BatchContext } from "../context.ts";
import { git } from "../git/git.ts";
import type { Handover } from "../worktree/handover.ts";
import type { Worktree } from "../worktree/worktrees.ts";
import { changesBetween, findBarred } from "./barred.ts";
import { commitDraft, type Draft } from "./draft-commit.ts";

const MAKES_A_COMMIT = /^(commit|cherry-pick|revert|merge|rebase|am|pull)\b/;
const REPLACES_THE_LAST = /^(commit \(amend\)|rebase)/;

/**
 * The agent's commits that would go with the worktree: those that it moved away from, or all if
 * `result` has none of its work. Each line of them is given by its newest.
 */
export async function findLostCommits(
  context: BatchContext,
  worktree: Worktree,
  handover: Handover & { base: string },
  result?: Pick<Draft, "tree" | "isEmpty">,
): Promise<string[]> {
  const { repository } = context;
  const head = `worktrees/${path.basename(worktree.gitDir)}/HEAD`;
  const log = await tryGit(repository.root, [
    "log",
    "--walk-reflogs",
    "--format=%H %gs",
    head,
    "--",
  ]);
  const moves = [...log.stdout.matchAll(/^(\w+) (.*)$/gm)];
  const made = moves.flatMap(([, commit = "", how = ""], index) =>
    MAKES_A_COMMIT.test(how) && !REPLACES_THE_LAST.test(moves[index - 1]?.[2] ?? "")
      ? [commit]
      : [],
  );
  if (made.length === 0) return [];

  const safe = [
    "--not",
    "--glob=refs/*",
    handover.base,
    ...(result && !result.isEmpty ? [head] : []),
  ];
  const loose = (await git(repository.root, ["rev-list", "--parents", ...made, ...safe, "--"]))
    .split("\n")
    .filter(Boolean)
    .map((line) => line.split(" "));
  const parents = new Set(loose.flatMap((commits) => commits.slice(1)));
  const lost: string[] = [];
  for (const [tip = ""] of loose) {
    if (parents.has(tip) || (await resolveTree(repository, tip)) === result?.tree) continue;
    lost.push(await withoutBarred(context, worktree, handover, tip));
  }
  return lost;
}

/** An agent's `git add --all` takes in what only the user's checkout ignores. */
async function withoutBarred(
  context: BatchContext,
  { dir, task }: Worktree,
  handover: Handover & { base: string },
  tip: string,
): Promise<string> {
  const { repository: source } = context;
  const { base: parent } = handover;
  const barred = new Set<string>();
  for (const commit of (await git(source.root, ["rev-list", `${parent}..${tip}`])).split("\n")) {
    const changes = await changesBetween(source, parent, commit);
    for (const file of await findBarred(context, dir, handover, changes)) barred.add(file);
  }
  if (barred.size === 0) return tip;
  const tree = await editTree(
    source,
    tip,
    [...barred].map((file) => ({ path: file, from: parent })),
  );
  const message = `Keep the commits that the agent of ${task} left\n\nAgent-Hooks-Verdict: unverified\n`;
  return commitDraft(context, { source, parent, tree }, message);
}
