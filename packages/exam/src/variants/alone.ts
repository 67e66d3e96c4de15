// New tests are quick to try without the old ones around them. But a test may fail for being alone,
// or sealed off, so a failure on the old code counts only if it passes in that way on the new.
import { type Check, type CheckResult, type TestOptions, toolOf } from "@agent-hooks/gates";
import { editsOfTestFiles } from "../affected/affected-tests.ts";
import type { PartedChange } from "../context.ts";
import { testsOf } from "../lookups.ts";
import { AS_IT_IS, OLD_CODE, runVariant, type Variant } from "./run-variant.ts";
import { maySeal, type SealedRun, startSealed } from "./sealed-run.ts";

export type EarlyProof = [onOldCode: SealedRun, control: SealedRun];

interface Trial {
  checks: Check[];
  ids: string[];
  /** The time of their suites in the live tree. */
  liveMs: number;
  /** For a run that starts now. */
  deadline(): number;
}

/** In a quicker suite, whole files take less time than a control that must wait its turn. */
const SLOW_SUITE_MS = 10_000;

/** Only where tests were just added, since an old one can change through its data or its helpers. */
export async function canRunAlone(checks: Check[], change: PartedChange): Promise<boolean> {
  if (checks.length === 0 || !checks.every((check) => toolOf(check)?.runsByName)) return false;
  const edits = await editsOfTestFiles(change.exam, testsOf(change.results), change);
  return edits?.every(({ reach = "load" }) => reach !== "load") ?? false;
}

export function startAlone(change: PartedChange, checks: Check[], ids: string[]): EarlyProof {
  const start = (variant: Variant): SealedRun => startSealed(change, variant, checks, alone(ids));
  return [start(OLD_CODE), start(AS_IT_IS)];
}

/** What these tests do on the old code. `undefined`: their files must run whole. */
export async function tryAlone(
  change: PartedChange,
  { checks, ids, liveMs, deadline }: Trial,
  early: SealedRun[] = [],
): Promise<CheckResult[] | undefined> {
  const live = testsOf(change.results);
  const files = new Set(live.filter(({ id }) => ids.includes(id)).map(({ file }) => file));
  const leavesOut = live.some(
    ({ id, file, status }) => files.has(file) && status !== "skipped" && !ids.includes(id),
  );
  // Before it is said that nothing fails without the change, the old tests beside the new get their turn.
  const isEnough = (results: CheckResult[]): boolean =>
    !leavesOut || results.some(({ status }) => status === "failed");

  const [sealed, control] = await Promise.all(early.map((run) => run.take(liveMs)));
  if (sealed && allPass(ids, control)) return isEnough(sealed) ? sealed : undefined;
  if (!leavesOut || (liveMs < SLOW_SUITE_MS && !(await maySeal(change, checks)))) return undefined;

  const run = (variant: Variant): Promise<CheckResult[]> =>
    runVariant(change, variant, checks, { ...alone(ids), deadline: deadline() });
  const beside = startSealed(change, AS_IT_IS, checks, alone(ids));
  try {
    const results = await run(OLD_CODE);
    if (results.some(({ cause }) => cause === "deadline")) return results;
    if (!isEnough(results)) return undefined;
    const holds = allPass(ids, await beside.take(liveMs)) || allPass(ids, await run(AS_IT_IS));
    return holds ? results : undefined;
  } finally {
    beside.stop();
  }
}

function alone(ids: string[]): TestOptions {
  return { only: ids, namedAlone: true };
}

function allPass(ids: string[], results: CheckResult[] = []): boolean {
  const passed = testsOf(results.filter(({ status }) => status === "passed"));
  return ids.every((id) => passed.some((test) => test.id === id && test.status === "passed"));
}
