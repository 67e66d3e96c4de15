import {
  keepTree,
  listIgnored,
  type Repository,
  resolveTree,
  takeSnapshot,
} from "@agent-hooks/snapshot";
import * as z from "zod/mini";

/** The tree from which the agent's work is counted. */
export const baselineSchema = z.object({
  tree: z.string(),
  /** What it is, for a reader. */
  label: z.string(),
  /** What was ignored then. A commit has no such list. */
  ignored: z.optional(z.array(z.string())),
});
export type Baseline = z.infer<typeof baselineSchema>;

/** The working tree as it stands: the user's uncommitted work is not the agent's. */
export async function takeBaseline(repository: Repository, label: string): Promise<Baseline> {
  const [tree, ignored] = await Promise.all([takeSnapshot(repository), listIgnored(repository)]);
  await keepTree(repository, tree);
  return { tree, label, ignored };
}

export async function baselineAt(repository: Repository, revision: string): Promise<Baseline> {
  return { tree: await resolveTree(repository, revision), label: revision };
}
