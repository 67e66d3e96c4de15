import { UsageError } from "@agent-hooks/protocol";
import { openRepository, type Repository, resolveTree, takeSnapshot } from "@agent-hooks/snapshot";
import type { AuditRecord, Verdict } from "./record.ts";
import { saveAcceptance, withAcceptance } from "./store/acceptances.ts";
import {
  type FiledRecord,
  fileRecord,
  isReadOnly,
  readLatestRecord,
  readRecords,
  saveRecord,
  type TreeRecords,
} from "./store/records.ts";
import { worstVerdict } from "./verdict.ts";

export interface Verification {
  /** The worst of the records; `unverified` if none is under the project's policy, or one is in doubt. */
  verdict: Verdict;
  tree: string;
  /** The latest record of each base and policy under which this tree was audited. */
  records: AuditRecord[];
  /** Bases whose record cannot be read. Auditing against one again replaces it. */
  damaged: string[];
  /** The records cannot be replaced, so they may not be the latest. */
  readOnly: boolean;
}

/** Looks up what is on record for the working tree as it is now. Runs no gate. */
export async function verify(options: { cwd: string; base?: string }): Promise<Verification> {
  const repository = await openRepository(options.cwd);
  const base = options.base === undefined ? undefined : await resolveTree(repository, options.base);
  const { tree, filed, damaged } = await findCurrent(repository, base);
  const records = filed.map(({ record }) => record);
  const readOnly = isReadOnly(repository, tree);

  const verdicts = records.map(({ verdict }) => verdict);
  const hasOwnPolicy = records.some(({ otherPolicy }) => !otherPolicy);
  if (!hasOwnPolicy || damaged.length > 0 || readOnly) verdicts.push("unverified");
  return { verdict: worstVerdict(verdicts), tree, records, damaged, readOnly };
}

/**
 * A person accepts the working tree's `review` records, which become `verified`. Returns them.
 * Rejects if there is none: a red or unchecked tree cannot be accepted.
 */
export async function accept(options: { cwd: string }): Promise<AuditRecord[]> {
  const repository = await openRepository(options.cwd);
  const { tree, filed } = await findCurrent(repository);
  const reviews = filed.filter(({ record }) => record.verdict === "review");
  if (reviews.length === 0) throw new UsageError(whyNothingToAccept(filed));

  return reviews.map(({ record, alsoIncluded }) => {
    saveAcceptance(repository, record);
    const accepted = withAcceptance(repository, record);
    saveRecord(repository, { id: record.tree, visible: tree, alsoIncluded }, accepted);
    return accepted;
  });
}

/** As `accept`, for a review of a tree that is not the working tree, such as a batch task's. */
export function acceptRecord(repository: Repository, review: AuditRecord): void {
  saveAcceptance(repository, review);
  for (const { record, alsoIncluded } of readRecords(repository, review.tree, review.base).filed) {
    fileRecord(repository, review.tree, alsoIncluded, withAcceptance(repository, record));
  }
}

/** The newest record of this worktree, whatever tree it was made for. */
export async function latestRecord(cwd: string): Promise<AuditRecord | undefined> {
  return readLatestRecord(await openRepository(cwd));
}

async function findCurrent(
  repository: Repository,
  onlyBase?: string,
): Promise<TreeRecords & { tree: string }> {
  const tree = await takeSnapshot(repository);
  const { filed, damaged } = readRecords(repository, tree, onlyBase);
  const current = await Promise.all(filed.map((one) => isCurrent(repository, one)));
  return { tree, filed: filed.filter((_, index) => current[index]), damaged };
}

async function isCurrent(
  repository: Repository,
  { record, alsoIncluded }: FiledRecord,
): Promise<boolean> {
  if (alsoIncluded.length === 0) return true;
  return record.tree === (await takeSnapshot(repository, { alsoInclude: alsoIncluded }));
}

function whyNothingToAccept(filed: FiledRecord[]): string {
  if (filed.length === 0) {
    return "Nothing to accept: the tree as it is now has not been audited. Run `agent-hooks audit` first.";
  }
  const verdict = worstVerdict(filed.map(({ record }) => record.verdict));
  return `Nothing to accept: this tree is ${verdict}, and only a review can be accepted.`;
}
