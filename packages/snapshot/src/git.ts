import path from "node:path";
import { type ProcessResult, type RunOptions, run } from "@agent-hooks/exec";
import { clearDamage, DamagedObjectsError } from "./damage.ts";
import { makePrivateFolder } from "./private-files.ts";
import { forgetAnswers } from "./remembered.ts";
import type { Repository } from "./repository.ts";

export interface GitOptions
  extends Pick<
    RunOptions,
    "input" | "signal" | "encoding" | "env" | "onOutput" | "maxOutputBytes"
  > {
  /** A private index. Commands that write one must be given it. */
  index?: string;
  settings?: Record<string, string>;
}

/** Settings that could hide an edit, run the user's programs or write into their `.git`. */
const SETTINGS: Record<string, string> = {
  "core.autocrlf": "false",
  "core.checkStat": "default",
  "core.fsmonitor": "false",
  "core.hooksPath": "/dev/null",
  "core.ignoreStat": "false",
  // Compression makes a large untracked file eight times slower to take in.
  "core.looseCompression": "0",
  "core.safecrlf": "false",
  "core.splitIndex": "false",
  "core.trustctime": "true",
  "core.untrackedCache": "false",
  "index.sparse": "false",
  // A fetch of missing objects would start it, with our objects taken for the user's.
  "maintenance.auto": "false",
};

/** Inside a git hook these are set, and would point every command at the wrong place. */
const ENVIRONMENT: Record<string, string | undefined> = {
  GIT_ALTERNATE_OBJECT_DIRECTORIES: undefined,
  GIT_COMMON_DIR: undefined,
  GIT_DIFF_OPTS: undefined,
  GIT_DIR: undefined,
  GIT_INDEX_FILE: undefined,
  GIT_LITERAL_PATHSPECS: undefined,
  GIT_OBJECT_DIRECTORY: undefined,
  GIT_WORK_TREE: undefined,
  GIT_NO_REPLACE_OBJECTS: "1",
  GIT_OPTIONAL_LOCKS: "0",
  LC_ALL: "C",
};

const MAX_OUTPUT_BYTES = 400 * 1024 * 1024;

/** Runs git as it is configured, but for the settings above. For commands that write nothing. */
export function tryGit(
  cwd: string,
  args: string[],
  options: GitOptions = {},
): Promise<ProcessResult> {
  const { index, settings, env, ...rest } = options;
  const flags = Object.entries({ ...SETTINGS, ...settings }).flatMap(([key, value]) => [
    "-c",
    `${key}=${value}`,
  ]);
  return run("git", [...flags, ...args], {
    cwd,
    maxOutputBytes: MAX_OUTPUT_BYTES,
    env: { ...ENVIRONMENT, GIT_INDEX_FILE: index, ...env },
    ...rest,
  });
}

/** Runs git so that it reads the user's objects and writes only ours. Throws if it fails. */
export async function git(
  repository: Repository,
  args: string[],
  options: GitOptions = {},
): Promise<string> {
  makePrivateFolder(path.join(repository.objectsDir, "pack"));
  const result = await tryGit(repository.root, args, {
    ...options,
    env: {
      GIT_OBJECT_DIRECTORY: repository.objectsDir,
      ...readingFrom([path.join(repository.commonDir, "objects")]),
      ...options.env,
    },
  });
  const wasDamaged = clearDamage(repository, result.stderr);
  if (wasDamaged) forgetAnswers(repository);
  if (result.exitCode !== 0 && wasDamaged) {
    throw new DamagedObjectsError(
      "Stored snapshots were damaged and have been cleared. Try again.",
    );
  }
  if (result.exitCode !== 0) {
    throw new Error(`git ${args[0]} failed: ${result.stderr.trim() || result.ending}`);
  }
  if (result.truncated && !options.onOutput) throw new Error(`git ${args[0]} printed too much.`);
  return result.stdout;
}

/** The environment in which git also reads these object folders. Quoted, as a path may hold a colon. */
export function readingFrom(folders: string[]): Record<string, string> {
  const quoted = folders.map((folder) => JSON.stringify(folder));
  return { GIT_ALTERNATE_OBJECT_DIRECTORIES: quoted.join(path.delimiter) };
}

export function splitOnNul(output: string): string[] {
  return output.split("\0").slice(0, -1);
}

export function joinWithNul(items: string[], encoding: BufferEncoding = "utf8"): Buffer {
  return Buffer.from(items.map((item) => `${item}\0`).join(""), encoding);
}
