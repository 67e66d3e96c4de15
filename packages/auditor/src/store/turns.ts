import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Repository } from "@agent-hooks/snapshot";
import type { RunControl } from "../evidence.ts";
import { breakIfHolderIsDead, signAsHolder, signOff } from "./turn-holder.ts";

const POLL_MS = 100;
/** A holder renews its lock twice in this time, so one that died elsewhere is passed over after it. */
const STALE_MS = 10_000;
const LONGEST_WAIT_MS = 60 * 60 * 1000;

/**
 * Audits of one repository take turns, since test runs share ports, databases and cores. A lock
 * that cannot be had never stops `work`, which finds a passed deadline by itself.
 */
export async function inTurn<T>(
  repository: Repository,
  control: RunControl,
  work: () => Promise<T>,
): Promise<T> {
  const release = await acquire(path.join(repository.storeDir, "turn"), control);
  try {
    return await work();
  } finally {
    await release?.().catch(() => undefined);
  }
}

async function acquire(
  file: string,
  { signal, deadline = Date.now() + LONGEST_WAIT_MS }: RunControl,
): Promise<(() => Promise<void>) | undefined> {
  // Loaded late, because it installs signal handlers.
  const { default: lockfile } = await import("proper-lockfile");
  const lock = `${file}.lock`;
  while (Date.now() < deadline && !signal?.aborted) {
    try {
      fs.mkdirSync(path.dirname(file), { recursive: true });
      const release = await lockfile.lock(file, {
        realpath: false,
        stale: STALE_MS,
        onCompromised() {},
      });
      signAsHolder(lock);
      return async () => {
        signOff(lock);
        await release();
      };
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED" || isFromTheFuture(lock)) break;
      breakIfHolderIsDead(lock);
      await sleep(POLL_MS);
    }
  }
  return undefined;
}

/** Such a lock, left from before a clock was set back, would never go stale. */
function isFromTheFuture(lock: string): boolean {
  const stat = fs.statSync(lock, { throwIfNoEntry: false });
  return stat !== undefined && stat.mtimeMs > Date.now() + STALE_MS;
}
