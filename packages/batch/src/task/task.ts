import {
  type AuditRecord,
  type Finding,
  type HeldBaseline,
  holdBaseline,
} from "@agent-hooks/auditor";
import { maskFor } from "@agent-hooks/gates";
import { listOf, oneLine, someOf } from "@agent-hooks/protocol/text";
import { takeSnapshot } from "@agent-hooks/snapshot";
import { type AuditedAttempt, fillIn, runAttempts } from "../agent/attempts.ts";
import { NOTHING_CHANGED } from "../agent/no-work.ts";
import type { AgentCall } from "../agent/start-agent.ts";
import { wantsConfinement } from "../confine/bubblewrap.ts";
import { saveState } from "../context.ts";
import { diffSize, git } from "../git/git.ts";
import type { Pause } from "../limits/pause.ts";
import { addsNoConcern, auditMerge } from "../merge/audit-merge.ts";
import type { Task } from "../plan/batch-file.ts";
import type { TaskState } from "../state/state.ts";
import { handOver } from "../worktree/handover.ts";
import { commitDraft, draftCommit, type Work } from "./draft-commit.ts";
import { findRemains, type Remains } from "./keep-work.ts";
import { auditWithItsCommit, ignoredIn } from "./left-out.ts";
import { findOpenReviews } from "./on-review.ts";
import { type Hold, mergeParents, setUp, type Workplace } from "./prepare.ts";
import { draftSetup } from "./setup-secrets.ts";

const MAX_SUMMARY_LENGTH = 100_000;
export const LABEL = "the start of the task";

/** From a worktree at the first parent to the task's result. */
export async function doTask(
  place: Workplace,
  started: TaskState,
  parents: TaskState[],
  pause: Pause,
): Promise<TaskState> {
  const { context, task, worktree } = place;
  const holding = (hold: Hold): TaskState => ({ ...started, ...hold, stage: "held" });
  handOver(worktree);
  const conflict = await mergeParents(place, parents);
  if (conflict) return holding(conflict);

  const head = await git(worktree.dir, ["rev-parse", "HEAD"]);
  const beforeSetup = await setUp(place);
  if (parents.length > 1 && !started.parents.includes(head)) {
    const record = await auditMerge(place, { commit: head, tasks: task.needs });
    const reason = `the merge of ${listOf(task.needs)} is not verified`;
    if (!addsNoConcern(context, [task.id], record)) {
      return holding({ verdict: record.verdict, reason, record, commit: head });
    }
  }

  const held = await holdBaseline({
    cwd: worktree.dir,
    label: LABEL,
    policy: context.policy,
    task: task.prompt,
    mayChange: task.mayChange,
  });
  try {
    const handover = await commitSetup(place, held, { parent: head, handover: beforeSetup });
    const { base } = handover;
    saveState(context, { ...started, base });
    const { record, summary, attempts, usage } = await letAgentWork(place, held, handover, {
      pause,
      inherited: findOpenReviews(parents),
    });
    context.signal?.throwIfAborted();
    const mask = maskFor(worktree.dir);
    const result = { base, attempts, usage, summary: mask(summary).slice(-MAX_SUMMARY_LENGTH) };
    const { draft } = place.remains as Remains;
    const message = commitMessage({ ...task, prompt: mask(task.prompt) }, record);
    const commit = await commitDraft(context, draft, message);
    return { ...started, ...result, ...(await finished(place, record, { base, commit })) };
  } finally {
    held.release();
  }
}

/** What the setup changed gets a commit of its own, so that the task's diff is the agent's. */
async function commitSetup(
  { context, task, worktree }: Workplace,
  { repository: source, tree: snapshot }: HeldBaseline,
  before: Pick<Work, "parent" | "handover">,
): Promise<Remains["handover"]> {
  const draft = await draftSetup(context, { source, snapshot, ...before });
  const base = draft.isEmpty
    ? before.parent
    : await commitDraft(context, draft, `Set up ${task.id}\n`);
  if (draft.barred.length > 0) {
    const message = `The commits of "${task.id}" leave out what its setup brought in ${someOf(draft.barred)}, which is ignored or may be secret.`;
    context.tell({ kind: "note", message });
  }
  const withheld = [...draft.barred, ...(await ignoredIn(source))];
  return { ...handOver(worktree, { base, withheld }), base };
}

async function letAgentWork(
  place: Workplace,
  held: HeldBaseline,
  handover: Remains["handover"],
  { pause, inherited }: { pause: Pause; inherited: Finding[] },
): Promise<AuditedAttempt> {
  const { context, task, worktree, env, log } = place;
  const { signal, readDenials } = context;
  context.tell({ kind: "step", id: task.id, step: "agent" });
  return runAttempts({
    ...task,
    cwd: worktree.dir,
    timeoutMs: task.timeout * 1000,
    signal,
    pause,
    canResume: true,
    readDenials,
    onOutput: log,
    held,
    done: { ...task, env, policy: context.policy },
    confine:
      context.canConfine && wantsConfinement(task)
        ? { hidden: context.tasks.flatMap(({ hidden }) => hidden?.folder ?? []) }
        : undefined,
    onNote: (note) => context.tell({ kind: "note", message: `"${task.id}": ${note}` }),
    call: (feedback) => ({ ...callOf(task, feedback), env }),
    async audit({ findings = [], ...options }) {
      context.tell({ kind: "step", id: task.id, step: "audit" });
      await context.filters.stageLargeFiles(worktree.dir);
      // Before the gates, whose own leftovers are not the agent's.
      const { repository: source } = held;
      const work = {
        source,
        snapshot: await takeSnapshot(source),
        parent: handover.base,
        handover,
      };
      const draft = await draftCommit(context, work);
      if (draft.gap) throw new Error(draft.gap);
      place.remains = await findRemains(handover, draft);
      const idle = draft.isEmpty && !task.allowEmpty ? [NOTHING_CHANGED] : [];
      const given = { ...options, findings: [...findings, ...idle, ...inherited] };
      return auditWithItsCommit(held, worktree, place.remains, given);
    },
    onRetry: (_, attempt) =>
      context.tell({ kind: "step", id: task.id, step: `agent, attempt ${attempt}` }),
  });
}

/** A command without `{prompt}` gets the prompt on its stdin. */
export function callOf({ agent, prompt }: Task, feedback?: string): AgentCall {
  const text = feedback === undefined ? prompt : `${prompt}\n\n${feedback}`;
  const hasPlaceholder = agent.some((argument) => argument.includes("{prompt}"));
  return hasPlaceholder
    ? { command: fillIn(agent, "prompt", text) }
    : { command: agent, input: text };
}

function commitMessage({ id, prompt }: Task, { verdict }: AuditRecord): string {
  const subject = oneLine(`${id}: ${prompt.trim().split("\n")[0]}`, 72);
  return `${subject}\n\nAgent-Hooks-Verdict: ${verdict}\n`;
}

export async function finished(
  { context }: Workplace,
  record: AuditRecord,
  { base, commit }: { base: string; commit: string },
): Promise<Partial<TaskState>> {
  const diff = await diffSize(context.repository.root, base, commit);
  return { stage: "finished", verdict: record.verdict, record, commit, diff };
}
