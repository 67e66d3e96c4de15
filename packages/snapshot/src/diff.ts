import { git, splitOnNul } from "./git.ts";
import { remembered } from "./remembered.ts";
import type { Repository } from "./repository.ts";

export interface FileChange {
  path: string;
  status: "added" | "modified" | "deleted" | "renamed";
  /** Where a renamed file was. It may have been edited as well. */
  previousPath?: string;
  /** A `repository` is a submodule or a nested repository: the diff does not look inside it. */
  type: "file" | "link" | "repository";
}

/** Counted from 1, both ends included. All of a new file is `{ from: 1, to: Infinity }`. */
export interface LineRange {
  from: number;
  to: number;
}

interface RawChange extends FileChange {
  /** `<old blob>..<new blob>`, as a patch's header gives it. */
  blobs: string;
  isNewContent: boolean;
}

const DIFF = ["diff-tree", "-r", "--find-renames", "--ignore-submodules=none"];
const STATUSES: Record<string, FileChange["status"]> = { A: "added", D: "deleted", R: "renamed" };
const TYPES: Record<string, FileChange["type"]> = { "120000": "link", "160000": "repository" };

const rawDiffs = /* @__PURE__ */ remembered<string>({ limit: 1 });

export async function diffTrees(
  repository: Repository,
  base: string,
  tree: string,
): Promise<FileChange[]> {
  const changes = await rawChanges(repository, base, tree);
  return changes.map(({ blobs: _blobs, isNewContent: _isNew, ...change }) => change);
}

/** For each changed regular file that `tree` has, its new or altered lines. There may be none. */
export async function changedLines(
  repository: Repository,
  base: string,
  tree: string,
): Promise<Map<string, LineRange[]>> {
  const [changes, hunks] = await Promise.all([
    rawChanges(repository, base, tree),
    hunksByBlobs(repository, base, tree),
  ]);
  const lines = new Map<string, LineRange[]>();
  for (const change of changes) {
    if (change.status === "deleted" || change.type !== "file") continue;
    const wholeFile = [{ from: 1, to: Number.POSITIVE_INFINITY }];
    lines.set(change.path, change.isNewContent ? wholeFile : (hunks.get(change.blobs) ?? []));
  }
  return lines;
}

async function rawChanges(
  repository: Repository,
  base: string,
  tree: string,
): Promise<RawChange[]> {
  if (base === tree) return [];
  const output = await rawDiffs(repository, `${base} ${tree}`, () =>
    git(repository, [...DIFF, "-z", "--raw", base, tree]),
  );
  const fields = splitOnNul(output).reverse();
  const changes: RawChange[] = [];
  for (let header = fields.pop(); header !== undefined; header = fields.pop()) {
    const [oldMode = "", newMode = "", oldBlob, newBlob, code = ""] = header.slice(1).split(" ");
    const status = STATUSES[code.charAt(0)] ?? "modified";
    const previousPath = status === "renamed" ? { previousPath: fields.pop() } : {};
    changes.push({
      path: fields.pop() ?? "",
      status,
      ...previousPath,
      type: TYPES[status === "deleted" ? oldMode : newMode] ?? "file",
      blobs: `${oldBlob}..${newBlob}`,
      isNewContent: code === "A" || code === "T",
    });
  }
  return changes;
}

/** Hunks are keyed by blob ids, which unlike a patch's file names need no unquoting. */
async function hunksByBlobs(
  repository: Repository,
  base: string,
  tree: string,
): Promise<Map<string, LineRange[]>> {
  const hunks = new Map<string, LineRange[]>();
  if (base === tree) return hunks;
  let current: LineRange[] = [];
  const readLine = (line: string): void => {
    const blobs = /^index (\w+\.\.\w+)/.exec(line)?.[1];
    if (blobs) {
      current = [];
      hunks.set(blobs, current);
    }
    const [, from, count = "1"] = /^@@ -\S+ \+(\d+)(?:,(\d+))? @@/.exec(line) ?? [];
    if (from && count !== "0") {
      current.push({ from: Number(from), to: Number(from) + Number(count) - 1 });
    }
  };

  // `--text`, because an attribute can declare any file binary and so hide its lines.
  const patch = ["-U0", "--full-index", "--text", "--ignore-cr-at-eol", "--diff-filter=MR"];
  let unfinished = "";
  await git(repository, [...DIFF, ...patch, base, tree], {
    maxOutputBytes: 4096,
    onOutput(chunk, stream) {
      if (stream !== "stdout") return;
      const lines = (unfinished + chunk.toString("latin1")).split("\n");
      // Only a line's start matters, and a binary file can be one huge line.
      unfinished = (lines.pop() ?? "").slice(0, 200);
      for (const line of lines) readLine(line);
    },
  });
  return hunks;
}
