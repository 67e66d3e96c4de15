import {
  documentsIn,
  type HandbookPolicy,
  type HandbookState,
  handbookStep,
  loadHandbook,
  type Reading,
} from "@agent-hooks/guards";
import type { Agent, Decision } from "@agent-hooks/protocol";
import { PASS } from "../hook/decide.ts";
import { fileNameFor, type Journal, type Session } from "./state.ts";

interface Entry {
  event: "refused" | "read" | "compacted";
  document?: string;
  /** Epoch milliseconds. */
  at?: number;
  /** Tells a process which of several parallel refusals is its own. */
  token?: number;
}

function journalOf(session: Session, agent: Agent): Journal<Entry> {
  return session.journal(`handbook${fileNameFor(agent.id ?? "")}`);
}

/** Holds one entry once the host has reported the end of a batch. */
function batchEnds(session: Session): Journal<object> {
  return session.journal("batch-ends");
}

function sinceCompaction(journal: Journal<Entry>): Partial<Entry>[] {
  const entries = journal.read();
  return entries.slice(entries.findLastIndex(({ event }) => event === "compacted") + 1);
}

function stateOf(session: Session, journal: Journal<Entry>): HandbookState {
  const entries = sinceCompaction(journal);
  const refusals = entries.filter(({ event }) => event === "refused");
  return {
    refused: refusals.map(({ document = "" }) => document),
    sinceRefusal: Date.now() - (refusals.at(-1)?.at ?? 0),
    isRead: entries.some(({ event }) => event === "read"),
    hearsBatchEnds: batchEnds(session).read().length > 0,
  };
}

export function checkHandbook(
  reading: Reading,
  session: Session,
  agent: Agent,
  policy: HandbookPolicy = {},
): Decision {
  if (policy === false) return PASS;
  const [document] = documentsIn(reading, session.root, policy);
  if (document === undefined) return PASS;
  const journal = journalOf(session, agent);
  const state = stateOf(session, journal);
  if (state.isRead) return PASS;
  if (handbookStep(document, state) === "pass") {
    journal.add({ event: "read" });
    return PASS;
  }

  const handbook = loadHandbook(session.root, policy);
  if ("problem" in handbook) {
    journal.add({ event: "read" });
    const notice = `agent-hooks: ${handbook.problem} Documents are written without it.`;
    return { kind: "pass", notice, context: notice };
  }
  const token = Math.random();
  // A refusal that cannot be remembered would be repeated for ever.
  if (!journal.add({ event: "refused", document, at: Date.now(), token })) {
    return {
      kind: "pass",
      context: `Revise ${document} to follow this handbook.\n\n${handbook.text}`,
    };
  }
  const isFirst = sinceCompaction(journal)[0]?.token === token;
  return { kind: "deny", reason: isFirst ? delivery(document, handbook.text) : heldBack(document) };
}

function delivery(document: string, handbook: string): string {
  return (
    `agent-hooks (handbook): ${document} was not written yet, and nothing else in this call ran. ` +
    "Read the project's writing handbook below, then make the same call again with text that " +
    `follows it. The next attempt goes through.\n\n${handbook}`
  );
}

function heldBack(document: string): string {
  return (
    `agent-hooks (handbook): ${document} was not written yet. The writing handbook came with ` +
    "another write of this batch. Read it, then make the same call again with text that follows it."
  );
}

/** The agent now gets the batch's results, the handbook among them. */
export function noteBatchEnd(session: Session, agent: Agent): void {
  const journal = journalOf(session, agent);
  const { refused, isRead, hearsBatchEnds } = stateOf(session, journal);
  if (!hearsBatchEnds) batchEnds(session).add({});
  if (refused.length > 0 && !isRead) journal.add({ event: "read" });
}

export function noteCompaction(session: Session, agent: Agent): void {
  journalOf(session, agent).add({ event: "compacted" });
}
