import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { UsageError } from "@agent-hooks/protocol";
import { statFields } from "../run/marked-processes.ts";
import { hashOf } from "./state.ts";
import type { BatchStore } from "./store.ts";

// A lock that goes stale with time would make a resume wait after a kill, and would be taken from
// a batch on a laptop that slept. This one is held for as long as its process lives.

const ATTEMPTS = 4;
const BACK_OFF_MS = 100;
const START_TIME_FIELD = 19;

/** Runs `work` while no other process runs or changes this batch. */
export async function withBatchLock<T>(store: BatchStore, work: () => Promise<T>): Promise<T> {
  const folder = path.join(store.folder, "locks");
  const own = path.join(folder, `${process.pid}-${identityOf(process.pid)}`);
  fs.mkdirSync(folder, { recursive: true });
  for (let attempt = 1; ; attempt++) {
    // Of two that start together, each writes before it looks, so at least one sees the other.
    fs.writeFileSync(own, "");
    const holder = otherHolder(store);
    if (holder === undefined) break;
    fs.rmSync(own, { force: true });
    if (attempt === ATTEMPTS) {
      throw new UsageError(
        `This batch is already running, as process ${holder}. Wait for it or stop it; \`agent-hooks report\` shows how far it is.`,
      );
    }
    await sleep(Math.random() * BACK_OFF_MS);
  }
  try {
    return await work();
  } finally {
    fs.rmSync(own, { force: true });
  }
}

/** The id of another live process that holds the lock. */
export function otherHolder(store: BatchStore): number | undefined {
  const folder = path.join(store.folder, "locks");
  for (const name of fs.existsSync(folder) ? fs.readdirSync(folder) : []) {
    const pid = Number.parseInt(name, 10);
    if (pid === process.pid) continue;
    if (name === `${pid}-${identityOf(pid)}`) return pid;
  }
  return undefined;
}

/** Tells a process from a later one with the same id, such as after a reboot. */
function identityOf(pid: number): string | undefined {
  try {
    process.kill(pid, 0);
    if (process.platform === "win32") return "alive";
    if (process.platform === "linux") {
      const fields = statFields(pid);
      return fields[0] === "Z" ? undefined : fields[START_TIME_FIELD];
    }
    const options = { encoding: "utf8", env: { LC_ALL: "C", TZ: "UTC" } } as const;
    return hashOf(execFileSync("/bin/ps", ["-o", "lstart=", "-p", `${pid}`], options));
  } catch {
    return undefined;
  }
}
