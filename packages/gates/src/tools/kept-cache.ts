import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { listFolder } from "../files/disk.ts";
import type { Job } from "./job.ts";

const MOST_CACHES = 16;
const MOST_ENTRIES = 20_000;

/**
 * Lends a tool a cache that outlives the run, outside the repository. A run moves the cache into
 * its own folder, so no two runs share one. A scratch checkout gets an empty one, or a copy if the
 * cache `servesAnyCheckout`.
 */
export async function withKeptCache<T>(
  job: Job,
  work: (cache: string) => Promise<T>,
  { servesAnyCheckout = false } = {},
): Promise<T> {
  const { tool, id, project } = job.check;
  const cache = job.temporary(`${tool}-cache`);
  const {
    freshCaches,
    workspace: { root, toolRoot },
  } = job.options;
  const shelf = !freshCaches && privateShelf(path.resolve(cache, "../.."), tool);
  if (!shelf) return work(cache);

  // A project may call a tool several times, as for each version of Python that it supports.
  const kept = path.join(shelf, nameOf(`${path.join(toolRoot ?? root, project)}\0${id}`));
  if (toolRoot) {
    if (servesAnyCheckout)
      ifPossible(() => fs.cpSync(kept, cache, { recursive: true, preserveTimestamps: true }));
    return work(cache);
  }
  ifPossible(() => fs.renameSync(kept, cache));
  const result = await work(cache);
  ifPossible(() => {
    fs.renameSync(cache, kept);
    prune(shelf);
  });
  return result;
}

/**
 * A folder for entries that are named after their content, which all runs of a repository can
 * therefore share, in any checkout. There is none where nothing earlier is trusted.
 */
export function keptByContent(job: Job, kind: string): string | undefined {
  const { freshCaches, workspace } = job.options;
  const shelf = !freshCaches && privateShelf(path.resolve(job.temporary(kind), "../.."), kind);
  if (!shelf) return undefined;
  const kept = path.join(shelf, nameOf(workspace.toolRoot ?? workspace.root));
  ifPossible(() => {
    if (listFolder(kept).length > MOST_ENTRIES) fs.rmSync(kept, { recursive: true });
    fs.mkdirSync(kept, { recursive: true });
    prune(shelf);
  });
  return kept;
}

function nameOf(owner: string): string {
  return createHash("sha256").update(owner).digest("hex").slice(0, 16);
}

/** The temporary folder is shared, and another user's cache could say anything. */
function privateShelf(parent: string, tool: string): string | undefined {
  const user = process.getuid?.();
  const shelf = path.join(parent, `agent-hooks-${tool}-${user ?? "cache"}`);
  ifPossible(() => fs.mkdirSync(shelf, { mode: 0o700 }));
  const stat = fs.lstatSync(shelf, { throwIfNoEntry: false });
  return stat?.isDirectory() && (user === undefined || stat.uid === user) ? shelf : undefined;
}

function prune(shelf: string): void {
  const newestFirst = listFolder(shelf)
    .map((name) => path.join(shelf, name))
    .sort((a, b) => fs.statSync(b).mtimeMs - fs.statSync(a).mtimeMs);
  for (const old of newestFirst.slice(MOST_CACHES)) fs.rmSync(old, { recursive: true });
}

export function ifPossible(step: () => void): void {
  try {
    step();
  } catch {
    // Without its cache, a tool is only slower.
  }
}
