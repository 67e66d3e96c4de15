import type { StopEvent } from "@agent-hooks/protocol";
import { openTree } from "@agent-hooks/snapshot";
import { mayNameAdditions } from "../claims/additions.ts";
import type { Claim } from "../claims/extract-claims.ts";
import { findGiveUp } from "../claims/gave-up.ts";
import { findUntrueAdditions, type Summary, type Trees } from "../claims/untrue-additions.ts";
import { noticeFor } from "../notice.ts";
import { printsOf, withoutAccepted } from "../open-work/accepted.ts";
import { reviewFindings, standingReview } from "../open-work/findings.ts";
import { findingFor, findLeftBehind } from "../open-work/left-behind.ts";
import { readOpenWork } from "../open-work/open-work.ts";
import type { AuditRecord, Finding } from "../record.ts";
import { readLatestRecord } from "../store/records.ts";
import { blocksSoFar } from "./block-count.ts";
import { isChanged, needsAudit, type Work } from "./find-work.ts";
import type { EventOptions } from "./options.ts";
import { isUnderRun } from "./started-by-agent.ts";
import { readState } from "./state.ts";
import { decideStop, type StopDecision, type Turn } from "./stop-decision.ts";

/** One worktree's audit at a stop. */
export interface Judged {
  work: Work;
  record: AuditRecord;
  decision: StopDecision;
  /** What the person is told, and the prints of the findings in it. */
  notice: string;
  shown: string[];
}

interface Stop {
  event: StopEvent;
  claims: Claim[];
  /** The summary speaks of other worktrees too. */
  isShared: boolean;
  /** Epoch milliseconds. */
  started: number;
}

/** Nothing where there is nothing to audit, and for an agent that is not audited. */
export async function judgeWork(
  work: Work,
  stop: Stop,
  options: EventOptions,
): Promise<Judged | undefined> {
  const { ref, state, tree } = work;
  const { repository } = ref;
  const { summary } = stop.event;
  const changedNothing = !isChanged(work);
  const findings = (await findLeftBehind(repository, state.since, tree.visible)).map(findingFor);
  const isSilent = changedNothing && !options.disabled && !hasNews(stop, findings);
  const isQuiet = isSilent && !needsAudit(work);
  // It may have named a file that is not there, or be correcting what it said at the last stop.
  if (isSilent && !mayNameAdditions(summary)) {
    if (isQuiet && state.lastRed !== tree.visible) return undefined;
    const record = isQuiet ? undefined : standingReview(repository, tree, state.baseline.tree);
    if (record) {
      const open = await withoutAccepted(repository, tree, record);
      return told(work, open, { block: false });
    }
  }

  const said: Summary = {
    summary,
    mayRecap: state.isFallback || state.hasEarlierWork,
    isShared: stop.isShared,
    readTranscript: stop.event.readTranscript,
  };
  // What keeps the tree from being read is the audit's to report.
  if (isQuiet && !(await isSummaryAtIssue(said, work).catch(() => true))) return undefined;

  const { auditAtStop } = await import("../with-gates.ts");
  const audited = await auditAtStop({ ...stop, repository, state, tree, said, findings }, options);
  if (!audited) return undefined;

  const record = await withoutAccepted(repository, tree, audited.record);
  const facts = { ...audited, record, changedNothing, summary, othersFiles: work.others?.files };
  return told(work, record, decideStop({ ...facts, turn: turnSoFar(work) }));
}

function hasNews({ event, claims }: Stop, findings: Finding[]): boolean {
  return findings.length > 0 || claims.length > 0 || findGiveUp(event.summary) !== undefined;
}

/** For a tree that is its own baseline: whether this summary is false, or the last one was. */
async function isSummaryAtIssue(
  said: Summary,
  { ref: { repository }, tree }: Work,
): Promise<boolean> {
  const last = readLatestRecord(repository);
  if (last?.tree === tree.id && last.findings.some(({ kind }) => kind === "false-claim"))
    return true;
  const openTrees: Trees = async () => {
    const files = await openTree(repository, tree.id);
    return { root: repository.root, base: files, tree: files };
  };
  const untrue = await findUntrueAdditions(said, openTrees, { isUnchanged: true });
  return untrue.length > 0;
}

/** Other hooks of this conversation may have run during the audit. */
function turnSoFar({ ref, state }: Work): Turn {
  const stored = readState(ref);
  const { turn } = stored.state === "found" ? stored.value : state;
  const open = readOpenWork(ref.repository);
  const raised = [...turn.raised, ...((open.state === "found" && open.value.raised) || [])];
  return { ...turn, blocks: Math.max(turn.blocks, blocksSoFar(ref)), raised };
}

async function told(work: Work, record: AuditRecord, decision: StopDecision): Promise<Judged> {
  const { ref, state, tree } = work;
  const hasReviews = reviewFindings(record).length > 0;
  const printOf = hasReviews ? printsOf(await openTree(ref.repository, tree.visible)) : String;
  const { text, shown } = noticeFor(record, {
    isKnown: (finding) => state.shown?.includes(printOf(finding)) === true,
    canAccept: !decision.block && record.scope === "main" && !isUnderRun(ref.repository),
  });
  return { work, record, decision, notice: text, shown: shown.map(printOf) };
}
