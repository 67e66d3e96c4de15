import { joinWithNul, splitOnNul, tryGit } from "./git.ts";
import type { Repository } from "./repository.ts";

export interface IgnoreRule {
  /** The file that holds it: relative to the root, unless it lies outside. */
  source: string;
  pattern: string;
}

/** The rule that ignores each of these files. One that no rule ignores is left out. */
export async function explainIgnored(
  repository: Repository,
  files: string[],
): Promise<Map<string, IgnoreRule>> {
  const rules = new Map<string, IgnoreRule>();
  if (files.length === 0) return rules;
  // The "./" keeps a name that starts with a colon from being read as a pathspec's magic.
  const input = joinWithNul(files.map((file) => `./${file}`));
  const args = ["check-ignore", "--verbose", "--no-index", "-z", "--stdin"];
  const fields = splitOnNul((await tryGit(repository.root, args, { input })).stdout);
  for (let start = 0; start < fields.length; start += 4) {
    const [source = "", , pattern = "", file = ""] = fields.slice(start, start + 4);
    if (!pattern.startsWith("!")) rules.set(file.slice(2), { source, pattern });
  }
  return rules;
}
