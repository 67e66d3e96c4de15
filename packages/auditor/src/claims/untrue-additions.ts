import fs from "node:fs";
import path from "node:path";
import { findAdditions } from "./additions.ts";
import {
  additionsAtIssue,
  type Contradiction,
  checkAdditions,
  type Work,
} from "./check-additions.ts";
import { statementsOf } from "./statements.ts";
import { mentions, type TranscriptSource } from "./transcript.ts";

export interface Summary {
  summary: string;
  /** It may tell of work from before the baseline, as in the middle of a conversation. */
  mayRecap?: boolean;
  /** It tells of several worktrees, so what it names may be in another. */
  isShared?: boolean;
  readTranscript?: TranscriptSource;
}

/** Opened only for a summary that names something. */
export type Trees = () => Promise<Pick<Work, "root" | "base" | "tree">>;

/** Needs no gate, so a stop that changed nothing can ask it before it runs any. */
export async function findUntrueAdditions(
  { summary, mayRecap = false, isShared, readTranscript }: Summary,
  openTrees: Trees,
  { isUnchanged = false }: { isUnchanged?: boolean } = {},
): Promise<Contradiction[]> {
  const additions = findAdditions(statementsOf(summary).flat());
  if (additionsAtIssue(additions, !isUnchanged).length === 0 || isShared) return [];
  const trees = await openTrees();
  const isOutsideTree = async (file: string): Promise<boolean> =>
    !trees.tree.has(file) &&
    (fs.existsSync(path.join(trees.root, file)) ||
      (await mentions(readTranscript, { written: file })) === true);
  return checkAdditions(additions, { ...trees, mayRecap, isOutsideTree });
}
