import { UsageError } from "@agent-hooks/protocol";
import { openRepository, type Repository, resolveTree, takeSnapshot } from "@agent-hooks/snapshot";
import type { AuditRecord, Verdict } from "./record.ts";
import { saveAcceptance, withAcceptance } from "./store/acceptances.ts";
import {
  type FiledRecord,
  listBases,
  readLatestRecord,
  readRecord,
  saveRecord,
} from "./store/records.ts";
import { worstVerdict } from "./verdict.ts";

export interface Verification {
  /** The worst of the records; `unverified` if there is none, or one is damaged. */
  verdict: Verdict;
  tree: string;
  /** The latest record of each base against which this tree was audited. */
  records: AuditRecord[];
  /** Bases whose record cannot be read. Auditing against one again replaces it. */
  damaged: string[];
}

/** Looks up what is on record for the working tree as it is now. Runs no gate. */
export async function verify(options: { cwd: string; base?: string }): Promise<Verification> {
  const repository = await openRepository(options.cwd);
  const base = options.base === undefined ? undefined : await resolveTree(repository, options.base);
  const { tree, filed, damaged } = await findCurrent(repository, base);
  const records = filed.map(({ record }) => record);
  const verdicts = [
    ...records.map(({ verdict }) => verdict),
    ...damaged.map((): Verdict => "unverified"),
  ];
  return { verdict: worstVerdict(verdicts), tree, records, damaged };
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

/** The newest record of this worktree, whatever tree it was made for. */
export async function latestRecord(cwd: string): Promise<AuditRecord | undefined> {
  return readLatestRecord(await openRepository(cwd));
}

async function findCurrent(
  repository: Repository,
  onlyBase?: string,
): Promise<{ tree: string; filed: FiledRecord[]; damaged: string[] }> {
  const tree = await takeSnapshot(repository);
  const filed: FiledRecord[] = [];
  const damaged: string[] = [];
  for (const base of onlyBase ? [onlyBase] : listBases(repository, tree)) {
    const stored = readRecord(repository, tree, base);
    if (stored.state === "damaged") damaged.push(base);
    if (stored.state === "found" && (await isCurrent(repository, stored.value)))
      filed.push(stored.value);
  }
  return { tree, filed, damaged };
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
