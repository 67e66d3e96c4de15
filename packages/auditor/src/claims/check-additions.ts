import path from "node:path";
import type { TreeReader } from "@agent-hooks/snapshot";
import type { Addition } from "./additions.ts";

/** What statements about the work are set against. */
export interface Work {
  root: string;
  base: TreeReader;
  tree: TreeReader;
  mayRecap: boolean;
  /** Whether the agent made a file that no snapshot holds: an ignored one, or one elsewhere. */
  isOutsideTree(file: string): Promise<boolean>;
}

export interface Contradiction {
  quote: string;
  /** The other side: "there is no src/zones.py". */
  measured: string;
}

/** The statements that the tree or the diff shows to be untrue. In doubt, a statement stands. */
export async function checkAdditions(additions: Addition[], work: Work): Promise<Contradiction[]> {
  const { base, tree } = work;
  const changed = base === tree ? [] : changedFiles(base, tree);
  const faults = new Map<string, Set<string>>();
  for (const addition of additionsAtIssue(additions, changed.length > 0)) {
    const fault = await (addition.kind === "name" ? checkName : checkFile)(addition, work, changed);
    if (fault) faults.set(addition.quote, (faults.get(addition.quote) ?? new Set()).add(fault));
  }
  return [...faults].map(([quote, found]) => ({ quote, measured: [...found].join("; ") }));
}

/** Where nothing changed, a list of changes describes somebody else's, as in a review. */
export function additionsAtIssue(additions: Addition[], hasChanges: boolean): Addition[] {
  return additions.filter(({ isOwn }) => isOwn || hasChanges);
}

function changedFiles(base: TreeReader, tree: TreeReader): string[] {
  return [
    ...tree.paths.filter((file) => base.blobId(file) !== tree.blobId(file)),
    ...base.paths.filter((file) => !tree.has(file)),
  ];
}

async function checkFile(
  { kind, subject, isCreated }: Addition,
  { root, tree, mayRecap, isOutsideTree }: Work,
  changed: string[],
): Promise<string | undefined> {
  const file = path.posix.normalize(
    path.isAbsolute(subject) ? path.relative(root, subject) : subject,
  );
  if (/^(?:\.\.|~|@)|\.\.\./.test(file)) return undefined;
  // Writers shorten paths, and in TypeScript they give the name that an import has.
  const names = [file, file.replace(/\.([cm]?)js$/, ".$1ts")];
  const endings = names.map((name) => `/${name}`);
  const isMeant = (other: string): boolean =>
    names.includes(other) || endings.some((end) => other.endsWith(end));
  if (changed.some(isMeant) || (await isOutsideTree(file))) return undefined;
  // "Added `out.csv` to the ignore list" adds the name, and no file.
  const mayBeText = kind === "file" && !isCreated;
  if (mayBeText && (await anyHolds(tree, changed, file))) return undefined;

  if (!tree.paths.some(isMeant)) return `there is no ${subject}`;
  return mayRecap || mayBeText ? undefined : `${subject} has not changed`;
}

async function checkName(
  { subject }: Addition,
  { tree, mayRecap }: Work,
  changed: string[],
): Promise<string | undefined> {
  const isInPath = changed.some((file) => file.includes(subject));
  if (isInPath || (await anyHolds(tree, changed, subject))) return undefined;
  if (!mayRecap) return `no changed file has ${subject}`;
  return (await anyHolds(tree, tree.paths, subject)) ? undefined : `no file has ${subject}`;
}

const FILES_AT_ONCE = 200;

async function anyHolds(tree: TreeReader, files: string[], text: string): Promise<boolean> {
  for (let start = 0; start < files.length; start += FILES_AT_ONCE) {
    const some = files.slice(start, start + FILES_AT_ONCE);
    // A file too large to read is no source file.
    const contents = await Promise.all(
      some.map((file) => tree.readBytes(file).catch(() => undefined)),
    );
    if (contents.some((content) => content?.includes(text))) return true;
  }
  return false;
}
