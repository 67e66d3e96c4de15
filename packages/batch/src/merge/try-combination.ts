import { type AuditRecord, acceptRecord } from "@agent-hooks/auditor";
import { maskFor } from "@agent-hooks/gates";
import { listOf, messageOf, oneLine, someOf } from "@agent-hooks/protocol/text";
import { openRepository, takeSnapshot } from "@agent-hooks/snapshot";
import { type BatchContext, withoutTestLists } from "../context.ts";
import { MERGED } from "../git/branches.ts";
import type { Task } from "../plan/batch-file.ts";
import { commitDraft } from "../task/draft-commit.ts";
import { setUp, type Workplace } from "../task/prepare.ts";
import { draftSetup } from "../task/setup-secrets.ts";
import { inWorkplace } from "../task/workplace.ts";
import { addsNoConcern, auditMerge } from "./audit-merge.ts";
import type { Combination, Refusal } from "./combine.ts";

/** A commit, and its green audit. */
export interface Proof {
  commit: string;
  record: AuditRecord;
}

/** Audits a merge in a new worktree, which is set up as those of its tasks were. */
export async function tryCombination(
  context: BatchContext,
  combination: Combination,
): Promise<{ proof: Proof } | Refusal> {
  const ids = new Set(combination.tasks);
  const tasks = context.tasks.filter(({ id }) => ids.has(id));
  const own = ids.size === 1 ? context.states.get(tasks[0]?.id ?? "") : undefined;
  if (own?.record && own.commit === combination.commit && !own.record.acceptedAt) {
    return { proof: { commit: own.commit, record: own.record } };
  }

  const others = combination.tasks.slice(0, -1);
  const subject = others.length > 0 ? `merged with ${someOf(others, 3)}` : "in a new worktree";
  const timeout = Math.max(...tasks.map((task) => task.timeout));
  const task = { ...(tasks[0] as Task), id: MERGED, timeout };
  const worktree = await context.worktrees.add(MERGED, combination.commit);
  try {
    const proof = await inWorkplace(context, task, worktree, (place) =>
      setUpAndAudit(place, tasks, combination),
    );
    context.signal?.throwIfAborted();
    const { record } = proof;
    if (!addsNoConcern(context, combination.tasks, record)) {
      return { cause: "red", reason: `${subject}, ${whyRed(record)}`, record };
    }
    if (record.verdict === "verified") return { proof };
    // For `verify`, once the branch is merged.
    acceptRecord(context.repository, record);
    const acceptedAt = new Date().toISOString();
    return { proof: { ...proof, record: { ...record, verdict: "verified", acceptedAt } } };
  } catch (error) {
    context.signal?.throwIfAborted();
    const reason = maskFor(context.repository.root)(`${subject}, ${messageOf(error)}`);
    return { cause: "red", reason };
  } finally {
    await context.worktrees.remove(worktree);
  }
}

async function setUpAndAudit(
  place: Workplace,
  tasks: Task[],
  { commit: parent, tasks: ids }: Combination,
): Promise<Proof> {
  const { context, worktree } = place;
  const setups = [...new Set(tasks.flatMap(({ setup }) => setup ?? []))];
  const handover = await setUp(place, setups);
  let commit = parent;
  if (setups.length > 0) {
    // The branch must hold what is audited.
    const source = await openRepository(worktree.dir);
    const snapshot = await takeSnapshot(source);
    const draft = await draftSetup(context, { source, snapshot, parent, handover });
    if (!draft.isEmpty) commit = await commitDraft(context, draft, "Set up the merge\n");
  }
  return { commit, record: withoutTestLists(await auditMerge(place, { commit, tasks: ids })) };
}

function whyRed({ verdict, gates, findings }: AuditRecord): string {
  const red = gates.filter(({ blocking, status }) => blocking && /failed|error/.test(status));
  const cause =
    red.length > 0
      ? listOf(red.map(({ name, summary }) => `${name}: ${summary}`))
      : findings.find(({ effect }) => effect === verdict)?.message;
  return oneLine(`the verdict is ${verdict} (${cause})`, 400);
}
