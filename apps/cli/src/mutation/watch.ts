import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { diffTrees, type Repository, takeSnapshot } from "@agent-hooks/snapshot";
import { reportError } from "../errors.ts";

const SHORTEST_PAUSE_MS = 250;
/** Looking for edits takes at most a tenth of the time, however large the repository is. */
const PAUSE_PER_LOOK = 9;

/**
 * Calls `run` now and after each edit, until `signal`. Returns the last exit code. It compares
 * snapshots, so that an edit means to it exactly what it means to the run: ignored files are none.
 */
export async function watchTree(
  repository: Repository,
  run: (signal: AbortSignal) => Promise<number>,
  signal: AbortSignal,
  ownOutput: string | undefined,
): Promise<number> {
  const isOwnOutput = (file: string): boolean =>
    ownOutput !== undefined && path.resolve(ownOutput) === path.join(repository.root, file);

  async function nextTree(last: string): Promise<string> {
    while (!signal.aborted) {
      const since = performance.now();
      // A file can vanish while it is being read, and Ctrl-C reaches git too.
      const tree = await takeSnapshot(repository).catch(() => last);
      const changes = await diffTrees(repository, last, tree);
      if (changes.some((change) => !isOwnOutput(change.path))) return tree;
      const pause = Math.max((performance.now() - since) * PAUSE_PER_LOOK, SHORTEST_PAUSE_MS);
      await sleep(pause, undefined, { signal }).catch(() => {});
    }
    return last;
  }

  let tree = await takeSnapshot(repository);
  let exitCode = await run(signal);
  while (!signal.aborted) {
    console.error("\nWatching for edits. Ctrl-C ends this.\n");
    tree = await nextTree(tree);
    if (!signal.aborted) exitCode = await run(signal).catch(reportError);
  }
  return exitCode;
}
