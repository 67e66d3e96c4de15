import { splitOnNul, tryGit } from "./git.ts";
import type { Repository } from "./repository.ts";

/** The names of the content filters in git's config. Each is a program that could hide an edit. */
export async function listFilters(repository: Repository): Promise<string[]> {
  const pattern = "^filter\\..*\\.(clean|smudge|process)$";
  const args = ["config", "-z", "--name-only", "--get-regexp", pattern];
  const keys = splitOnNul((await tryGit(repository.root, args)).stdout);
  return [...new Set(keys.map((key) => key.slice("filter.".length, key.lastIndexOf("."))))];
}

/** The environment that blanks them. Unlike `-c`, it can name a filter with `=` in its name. */
export function withoutFilters(filters: string[]): Record<string, string> {
  const blanks = { clean: "", smudge: "", process: "", required: "false" };
  const env: Record<string, string> = {};
  let count = Number(process.env.GIT_CONFIG_COUNT ?? 0);
  for (const filter of filters) {
    for (const [key, value] of Object.entries(blanks)) {
      env[`GIT_CONFIG_KEY_${count}`] = `filter.${filter}.${key}`;
      env[`GIT_CONFIG_VALUE_${count}`] = value;
      count += 1;
    }
  }
  return { ...env, GIT_CONFIG_COUNT: String(count) };
}
