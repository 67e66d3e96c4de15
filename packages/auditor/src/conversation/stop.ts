import type { StopEvent } from "@agent-hooks/protocol";
import { listIgnored, openTree, readHead } from "@agent-hooks/snapshot";
import { type AuditedTree, snapshotAgainst } from "../audited-tree.ts";
import { baselineAt } from "../baseline.ts";
import { extractClaims } from "../claims/extract-claims.ts";
import { feedbackFor } from "../feedback.ts";
import { noticeFor } from "../notice.ts";
import type { AuditRecord } from "../record.ts";
import { messageOf } from "../wording.ts";
import { rememberFailures } from "./failed-tests.ts";
import { locateAgent } from "./locate.ts";
import type { EventOptions, EventOutcome } from "./options.ts";
import {
  type AgentRef,
  type AgentState,
  freshState,
  mainAgentOf,
  readState,
  updateState,
  writeState,
} from "./state.ts";
import { decideStop, type StopDecision } from "./stop-decision.ts";

const WHY_NOT_BLOCKED = {
  "known-red": "This was so before your prompt, so the agent was not sent back.",
  "gave-up": "The agent says that it cannot fix this.",
  "out-of-blocks": "The agent was sent back as often as `audit.maxBlocks` allows.",
};

export async function auditStop(event: StopEvent, options: EventOptions): Promise<EventOutcome> {
  const started = Date.now();
  // A subagent's list names itself and its siblings, which are not its to wait for.
  if (event.agent.id === undefined && event.runningSubagents?.length) {
    return {
      decision: { kind: "pass", notice: "agent-hooks: the audit waits for the subagents." },
    };
  }

  const ref = await locateAgent(event);
  const { repository } = ref;
  // The summary is read while git works.
  const [{ state, tree }, head, claims] = await Promise.all([
    findWork(ref),
    readHead(repository),
    extractClaims(event.summary),
  ]);
  const changedNothing = tree.id === state.baseline.tree && !state.isFallback;
  const letGo = async (next: AgentState): Promise<void> => {
    const ignored = changedNothing ? undefined : await listIgnored(repository);
    const isOutstanding = event.runningSubagents === undefined && next.subagents.length > 0;
    writeState(ref, {
      ...next,
      pause: isOutstanding ? undefined : { tree: tree.visible, head, ignored },
    });
    if (ref.agent.id !== undefined) forgetSubagent(ref);
  };

  if (changedNothing && !options.disabled && claims.length === 0) {
    await letGo(state);
    return { decision: { kind: "pass" } };
  }

  // Loaded late: most stops end above, and the gates are most of this package's weight.
  const { auditAtStop } = await import("./audit-at-stop.ts");
  const audited = await auditAtStop({ event, repository, state, tree, claims, started }, options);
  if (!audited) {
    await letGo(state);
    return { decision: { kind: "pass" } };
  }

  const { record, maxBlocks } = audited;
  const next = {
    ...withFailures(currentState(ref, state), record),
    lastRed: record.verdict === "verified" ? undefined : tree.visible,
    policy: record.policy,
  };
  const decision = decideStop({
    record,
    summary: event.summary,
    turn: next.turn,
    maxBlocks,
    changedNothing,
  });
  try {
    // The parent answers for its subagents' tests too.
    if (ref.agent.id !== undefined)
      updateState(mainAgentOf(ref), (main) => withFailures(main, record));
    if (!decision.block) await letGo(next);
    else {
      const turn = { blocks: next.turn.blocks + 1, raised: decision.raised };
      writeState(ref, { ...next, pause: undefined, turn });
    }
  } catch (error) {
    // A block that is not counted could repeat for ever.
    const notice = `${noticeFor(record)}\nThe session could not be stored: ${messageOf(error)}`;
    return { record, decision: { kind: "pass", notice } };
  }
  return outcomeOf(record, decision);
}

/** The agent's state and the tree. A baseline that was never taken, or is lost, gives way to HEAD. */
async function findWork(ref: AgentRef): Promise<{ state: AgentState; tree: AuditedTree }> {
  const { repository } = ref;
  const against = async (state: AgentState) => ({
    state,
    tree: await snapshotAgainst(repository, state.baseline.tree),
  });
  const stored = readState(ref);
  if (stored.state === "found") {
    try {
      return await against(stored.value);
    } catch (error) {
      const isLost = await openTree(repository, stored.value.baseline.tree).then(
        () => false,
        () => true,
      );
      if (!isLost) throw error;
    }
  }
  return against({ ...freshState(await baselineAt(repository, "HEAD")), isFallback: true });
}

/** Other hooks of this session may have run during the audit. */
function currentState(ref: AgentRef, atStart: AgentState): AgentState {
  const stored = readState(ref);
  const isSame = stored.state === "found" && stored.value.baseline.tree === atStart.baseline.tree;
  return isSame ? stored.value : atStart;
}

function withFailures(state: AgentState, { gates }: AuditRecord): AgentState {
  return { ...state, failedTests: rememberFailures(state.failedTests ?? [], gates) };
}

function forgetSubagent(ref: AgentRef): void {
  updateState(mainAgentOf(ref), (state) => ({
    ...state,
    subagents: state.subagents.filter((id) => id !== ref.agent.id),
  }));
}

function outcomeOf(record: AuditRecord, decision: StopDecision): EventOutcome {
  const notice = noticeFor(record);
  if (decision.block)
    return { record, decision: { kind: "block", reason: feedbackFor(record), notice } };
  const why = decision.why ? `\n${WHY_NOT_BLOCKED[decision.why]}` : "";
  return { record, decision: { kind: "pass", notice: notice + why } };
}
