import { keepTree, type Repository, readHead, replayChanges } from "@agent-hooks/snapshot";
import { type Baseline, takeBaseline } from "../baseline.ts";
import { readRecords } from "../store/records.ts";
import {
  type AgentRef,
  type AgentState,
  freshState,
  hasState,
  mainAgentOf,
  type Pause,
  readState,
  updateState,
  writeState,
} from "./state.ts";

/** Takes the session's baseline, unless it has one: a baseline is never replaced by a restart. */
export async function startSession(ref: AgentRef): Promise<void> {
  if (hasState(ref)) return;
  const [baseline, head] = await Promise.all([
    takeBaseline(ref.repository, "the start of the session"),
    readHead(ref.repository),
  ]);
  if (!hasState(ref))
    writeState(ref, { ...freshState(baseline), pause: { tree: baseline.tree, head } });
}

export async function startSubagent(ref: AgentRef): Promise<void> {
  const id = ref.agent.id;
  if (id === undefined) return;
  updateState(mainAgentOf(ref), (state) => ({
    ...state,
    pause: undefined,
    subagents: [...state.subagents, id],
  }));
  if (hasState(ref)) {
    // It was given more work: its baseline stays, and its blocks count from zero.
    updateState(ref, (state) => ({ ...state, turn: { blocks: 0, raised: [] } }));
    return;
  }
  writeState(ref, freshState(await takeBaseline(ref.repository, "the start of the subagent")));
}

/** The agent goes on without a person: from here, changes are its own again. */
export function resumeWork(ref: AgentRef): void {
  updateState(ref, (state) => ({ ...state, pause: undefined }));
}

/** A human prompt: the only moment at which the baseline moves. */
export async function startTurn(ref: AgentRef): Promise<void> {
  const stored = readState(ref);
  // A new baseline would take in unaudited work. The stop falls back on HEAD instead.
  if (stored.state === "damaged") return;
  const { repository } = ref;
  const now = await takeBaseline(repository, "the last prompt");
  if (stored.state !== "found") {
    writeState(ref, freshState(now));
    return;
  }

  const state = stored.value;
  const { pause, lastRed } = state;
  if (pause && (await startsAfresh(repository, state, pause, now))) {
    writeState(ref, freshState(now));
    return;
  }
  // Without a pause the agent was cut off or is still at work, so no change can be called the user's.
  const baseline = pause
    ? await withUserChanges(repository, state.baseline, pause, now)
    : state.baseline;
  const isKnownRed = lastRed !== undefined && lastRed === (pause?.tree ?? now.tree);
  const turn = { blocks: 0, raised: [], knownRed: isKnownRed ? now.tree : undefined };
  writeState(ref, { ...state, baseline, pause: undefined, subagents: [], turn });
}

/** Nothing of the agent's is outstanding, or the user took it over by a commit or a switch. */
async function startsAfresh(
  repository: Repository,
  { baseline, policy }: AgentState,
  pause: Pause,
  now: Baseline,
): Promise<boolean> {
  if (pause.tree === baseline.tree) return true;
  const isVerified = [pause.tree, now.tree]
    .flatMap((tree) => readRecords(repository, tree, baseline.tree).filed)
    .filter(({ record }) => !record.otherPolicy || record.policy === policy)
    .some(({ record }) => record.verdict === "verified");
  if (isVerified) return true;
  const head = await readHead(repository);
  return head.commit !== pause.head.commit || head.branch !== pause.head.branch;
}

async function withUserChanges(
  repository: Repository,
  baseline: Baseline,
  pause: Pause,
  now: Baseline,
): Promise<Baseline> {
  const changes = { from: pause.tree, to: now.tree, onto: baseline.tree };
  // If the paused tree has been pruned, the user's changes count as the agent's.
  const tree = await replayChanges(repository, changes).catch(() => baseline.tree);
  if (tree !== baseline.tree) await keepTree(repository, tree);
  const newlyIgnored = now.ignored?.filter((file) => pause.ignored?.includes(file) === false) ?? [];
  return { ...baseline, tree, ignored: baseline.ignored && [...baseline.ignored, ...newlyIgnored] };
}
