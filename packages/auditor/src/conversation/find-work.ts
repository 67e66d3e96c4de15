import { openTree, type Repository } from "@agent-hooks/snapshot";
import { type AuditedTree, snapshotAgainst } from "../audited-tree.ts";
import { baselineAt } from "../baseline.ts";
import { type AgentRef, type AgentState, freshState, readState } from "./state.ts";

interface Work {
  state: AgentState;
  tree: AuditedTree;
}

/** The agent's state and the tree. A baseline that was never taken, or is lost, gives way to HEAD. */
export async function findWork(ref: AgentRef): Promise<Work> {
  const { repository } = ref;
  const stored = readState(ref);
  if (stored.state === "found") {
    const state = stored.value;
    try {
      return { state, tree: await snapshotAgainst(repository, state.baseline.tree) };
    } catch (error) {
      if (await canBeRead(repository, state.baseline.tree)) throw error;
    }
  }
  const baseline = await baselineAt(repository, "HEAD");
  return {
    state: { ...freshState(baseline), isFallback: true },
    tree: await snapshotAgainst(repository, baseline.tree),
  };
}

function canBeRead(repository: Repository, tree: string): Promise<boolean> {
  return openTree(repository, tree).then(
    () => true,
    () => false,
  );
}
