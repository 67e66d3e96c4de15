import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import * as z from "zod/mini";
import { isPython } from "../../detect/source-files.ts";
import type { Job } from "../../engine/job.ts";
import { listFolder, readText } from "../../tools/folders.ts";
import { readJson } from "../shared/read-json.ts";

const MOST_PROJECTS = 8;
const SOURCES_FILE = "sources.json";

/** By file: its content's id, and the size and time by which mypy knows it. */
const sourcesSchema = z.object({
  version: z.literal(1),
  files: z.record(z.string(), z.tuple([z.string(), z.string()])),
});
type Sources = z.infer<typeof sourcesSchema>["files"];

/**
 * Lends mypy a cache that outlives the run, outside the repository: without one it checks every
 * dependency again. A run moves the cache into its own folder, so no two runs share one.
 */
export async function withMypyCache<T>(job: Job, work: (cache: string) => Promise<T>): Promise<T> {
  const cache = job.temporary("mypy-cache");
  const shelf = job.options.workspace.toolRoot
    ? undefined
    : privateShelf(path.resolve(cache, "../.."));
  if (!shelf) return work(cache);

  const kept = path.join(shelf, createHash("sha256").update(job.cwd).digest("hex").slice(0, 16));
  const sources = sourcesOf(job);
  attempt(() => fs.renameSync(kept, cache));
  if (!isTrustworthy(cache, sources)) fs.rmSync(cache, { recursive: true, force: true });

  const result = await work(cache);
  attempt(() => {
    fs.writeFileSync(
      path.join(cache, SOURCES_FILE),
      JSON.stringify({ version: 1, files: sources }),
    );
    fs.renameSync(cache, kept);
    prune(shelf);
  });
  return result;
}

/** mypy takes a file with the same size and the same second of change to be the same file. */
function isTrustworthy(cache: string, now: Sources): boolean {
  const before = readJson(readText(path.join(cache, SOURCES_FILE)), sourcesSchema)?.files;
  const isDisguised = ([file, [content, stamp]]: [string, Sources[string]]): boolean =>
    before?.[file]?.[1] === stamp && before[file][0] !== content;
  return before !== undefined && !Object.entries(now).some(isDisguised);
}

function sourcesOf({ options: { files, workspace } }: Job): Sources {
  const entries = files.paths.filter(isPython).map((file) => {
    const stat = fs.statSync(path.join(workspace.root, file), { throwIfNoEntry: false });
    return [file, [files.blobId(file), `${stat?.size} ${Math.floor((stat?.mtimeMs ?? 0) / 1000)}`]];
  });
  return Object.fromEntries(entries);
}

/** The temporary folder is shared, and another user's cache could say anything. */
function privateShelf(parent: string): string | undefined {
  const user = process.getuid?.();
  const shelf = path.join(parent, `agent-hooks-mypy-${user ?? "cache"}`);
  attempt(() => fs.mkdirSync(shelf, { mode: 0o700 }));
  const stat = fs.lstatSync(shelf, { throwIfNoEntry: false });
  return stat?.isDirectory() && (user === undefined || stat.uid === user) ? shelf : undefined;
}

function prune(shelf: string): void {
  const newestFirst = listFolder(shelf)
    .map((name) => path.join(shelf, name))
    .sort((a, b) => fs.statSync(b).mtimeMs - fs.statSync(a).mtimeMs);
  for (const old of newestFirst.slice(MOST_PROJECTS)) fs.rmSync(old, { recursive: true });
}

function attempt(step: () => void): void {
  try {
    step();
  } catch {
    // Without its cache, mypy is only slower.
  }
}
