import type { Diff, Reach, TestFilePart } from "@agent-hooks/languages";
import { languageOf, textOf } from "@agent-hooks/languages";

/** What a change did to one file of tests. */
export interface TestEdit {
  file: string;
  text: string;
  oldText: string;
  /** How far its additions reach. `undefined`: it also changed or removed something. */
  reach?: Reach;
  /** The names that its additions declare, but for tests. */
  declares: string[];
  addsImport: boolean;
  reachesOutside: boolean;
}

interface Aligned {
  part: TestFilePart;
  isNew: boolean;
}

const WIDEST_FIRST: Reach[] = ["load", "file", "later"];

/** `undefined` for a file that its language cannot take apart. */
export async function readTestEdit(
  file: string,
  { base, tree }: Diff,
): Promise<TestEdit | undefined> {
  const read = languageOf(file)?.readTestFile;
  if (!read) return undefined;
  const [oldText, text] = await Promise.all([textOf(base, file), textOf(tree, file)]);
  const [before, now] = [await read(file, oldText), await read(file, text)];
  if (!before || !now) return undefined;
  const aligned = align(before.parts, now.parts);
  return {
    file,
    text,
    oldText,
    reach: aligned && reachOfAdditions(aligned, wordsOf(oldText)),
    declares: (aligned ?? []).flatMap(({ part, isNew }) =>
      isNew && part.kind === "other" ? part.declares : [],
    ),
    addsImport: aligned?.some(({ part, isNew }) => isNew && part.kind === "import") ?? true,
    reachesOutside: Boolean(before.reachesOutside || now.reachesOutside),
  };
}

export function wordsOf(text: string): Set<string> {
  return new Set(text.match(/[\p{L}\p{N}_$]+/gu));
}

/** The parts in the order of the text, if all the old ones are still there in theirs. */
function align(old: TestFilePart[], now: TestFilePart[]): Aligned[] | undefined {
  const aligned: Aligned[] = [];
  let matched = 0;
  for (const part of now) {
    const former = old[matched];
    const isNew = former?.code !== part.code;
    const inner = isNew ? [] : align(former.inner ?? [], part.inner ?? []);
    if (!inner) return undefined;
    aligned.push({ part, isNew }, ...inner);
    if (!isNew) matched += 1;
  }
  return matched === old.length ? aligned : undefined;
}

function reachOfAdditions(aligned: Aligned[], oldWords: Set<string>): Reach {
  const lastOld = aligned.findLastIndex(({ isNew }) => !isNew);
  const reaches = aligned.map(({ part, isNew }, at): Reach => {
    if (!isNew) return "later";
    if (runsAtLoad(part)) return "load";
    // It takes the place of something that the old code names.
    const shadows = part.declares.some((name) => oldWords.has(name));
    if (part.kind !== "tests") return shadows ? "load" : part.reach;
    return shadows || at < lastOld ? "file" : part.reach;
  });
  return WIDEST_FIRST.find((reach) => reaches.includes(reach)) ?? "later";
}

/** A new suite's hooks are its own, but its statements run with the file's. */
function runsAtLoad({ reach, inner = [] }: TestFilePart): boolean {
  return reach === "load" || inner.some(runsAtLoad);
}
