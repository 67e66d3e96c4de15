import type { Repository } from "@agent-hooks/snapshot";
import type { Branches } from "./branches.ts";
import type { BatchProgress } from "./progress.ts";
import type { Run, TaskState } from "./state.ts";
import type { BatchStore } from "./store.ts";
import type { Worktrees } from "./worktree.ts";

/** What the tasks of a running batch share. */
export interface BatchContext {
  /** The user's checkout, which is only read. */
  repository: Repository;
  run: Run;
  store: BatchStore;
  /** While the batch runs it trusts these, and never reads them back from the disk. */
  states: Map<string, TaskState>;
  branches: Branches;
  worktrees: Worktrees;
  /** The checkout's `node_modules` folders. */
  installed: string[];
  /** The environment in which to commit. */
  identity: Record<string, string>;
  progress: BatchProgress;
  signal: AbortSignal;
}

export function saveState({ states, store }: BatchContext, state: TaskState): void {
  store.writeTask(state);
  states.set(state.id, state);
}
