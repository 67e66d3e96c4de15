import { git } from "./git.ts";
import { remembered } from "./remembered.ts";
import type { Repository } from "./repository.ts";

export interface TreeEntry {
  mode: string;
  id: string;
}

export interface TreeEntries {
  /** In git's order. */
  paths: readonly string[];
  get(file: string): TreeEntry | undefined;
  /** The entries of one of the rare modes, by path. */
  withMode(mode: string): Map<string, TreeEntry>;
}

export const LINK_MODE = "120000";
export const REPOSITORY_MODE = "160000";

/** The two trees of an audit, and two mixes of them. */
const listings = /* @__PURE__ */ remembered<TreeEntries>({ limit: 4 });

export function listEntries(repository: Repository, tree: string): Promise<TreeEntries> {
  return listings(repository, tree, async () =>
    entriesIn(await git(repository, ["ls-tree", "-r", "-z", tree])),
  );
}

/** Lines of `<mode> <type> <id>\t<path>`. A tree can have very many, so each is read when asked for. */
function entriesIn(listing: string): TreeEntries {
  const starts = new Map<string, number>();
  for (let start = 0; start < listing.length; ) {
    const end = listing.indexOf("\0", start);
    starts.set(listing.slice(listing.indexOf("\t", start) + 1, end), start);
    start = end + 1;
  }
  function entryAt(start: number): TreeEntry {
    const tab = listing.indexOf("\t", start);
    const id = listing.slice(listing.lastIndexOf(" ", tab) + 1, tab);
    return { mode: listing.slice(start, listing.indexOf(" ", start)), id };
  }
  return {
    paths: [...starts.keys()],
    get(file) {
      const start = starts.get(file);
      return start === undefined ? undefined : entryAt(start);
    },
    withMode(mode) {
      const found = new Map<string, TreeEntry>();
      if (!listing.includes(`${mode} `)) return found;
      for (const [file, start] of starts)
        if (listing.startsWith(mode, start)) found.set(file, entryAt(start));
      return found;
    },
  };
}
