import { git, splitOnNul } from "./git.ts";
import type { Repository } from "./repository.ts";

export interface TreeEntry {
  mode: string;
  id: string;
}

export const LINK_MODE = "120000";
export const REPOSITORY_MODE = "160000";

export async function listEntries(
  repository: Repository,
  tree: string,
): Promise<Map<string, TreeEntry>> {
  const entries = new Map<string, TreeEntry>();
  for (const line of splitOnNul(await git(repository, ["ls-tree", "-r", "-z", tree]))) {
    const tab = line.indexOf("\t");
    const [mode = "", , id = ""] = line.slice(0, tab).split(" ");
    entries.set(line.slice(tab + 1), { mode, id });
  }
  return entries;
}
