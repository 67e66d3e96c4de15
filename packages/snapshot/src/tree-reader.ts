import path from "node:path";
import { blobReader } from "./blobs.ts";
import { prefetcher } from "./partial-clone.ts";
import type { Repository } from "./repository.ts";
import { LINK_MODE, listEntries, REPOSITORY_MODE, type TreeEntry } from "./tree-entries.ts";

/** The files of a tree, whatever is on the disk. Reads made side by side are batched. */
export interface TreeReader {
  id: string;
  /** Relative to the root, with forward slashes. Submodules are left out. */
  paths: string[];
  has(file: string): boolean;
  /** Equal for files with equal content. */
  blobId(file: string): string | undefined;
  /** UTF-8 text without its byte order mark; `undefined` if there is no such file. */
  read(file: string): Promise<string | undefined>;
  /** Follows links within the tree. Rejects for a file over 32 MiB, with a `RangeError` as the cause. */
  readBytes(file: string): Promise<Buffer | undefined>;
  /** The symbolic links among `paths`, each with a reader of its target. */
  links?: Map<string, () => Promise<string>>;
}

const MAX_LINKS = 8;

export async function openTree(repository: Repository, tree: string): Promise<TreeReader> {
  const entries = await listEntries(repository, tree);
  const submodules = entries.withMode(REPOSITORY_MODE);
  const entryOf = (file: string): TreeEntry | undefined =>
    submodules.has(file) ? undefined : entries.get(file);
  const readBlob = blobReader(repository, prefetcher(repository, tree));

  async function readBytes(file: string, links = 0): Promise<Buffer | undefined> {
    const entry = entryOf(file);
    if (!entry || links > MAX_LINKS) return undefined;
    const content = await readBlob(entry.id).catch((error: Error) => {
      throw new Error(`Could not read ${file}: ${error.message}.`, { cause: error });
    });
    if (entry.mode !== LINK_MODE) return Buffer.from(content);
    return readBytes(path.posix.join(path.posix.dirname(file), content.toString()), links + 1);
  }

  return {
    id: tree,
    paths: entries.paths.filter((file) => !submodules.has(file)),
    has: (file) => entryOf(file) !== undefined,
    blobId: (file) => entryOf(file)?.id,
    read: async (file) => (await readBytes(file))?.toString().replace(/^\uFEFF/, ""),
    readBytes: (file) => readBytes(file),
    links: new Map(
      [...entries.withMode(LINK_MODE)].map(([file, { id }]) => [
        file,
        async () => String(await readBlob(id)),
      ]),
    ),
  };
}
