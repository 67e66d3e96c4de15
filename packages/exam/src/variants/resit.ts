import { isDeepStrictEqual } from "node:util";
import type { Check, CheckResult, TestCase } from "@agent-hooks/gates";
import { belongsToTests, hasTestName } from "@agent-hooks/languages";
import type { PartedChange } from "../context.ts";
import { hasBlockingTestFailure, resultOf } from "../lookups.ts";
import { OLD_EXAM, runVariant, type VariantResult } from "./run-variant.ts";
import type { SealedRun } from "./sealed-run.ts";
import { findPartToResit, findSittings, type Sitting } from "./sittings.ts";

/** One check, run on the new work under the old exam. */
export interface Resit extends Sitting {
  result: VariantResult;
}

/** A resit that was started on a guess, before the live results were known. */
export interface EarlyResit {
  check: Check;
  only?: string[];
  run: SealedRun;
}

export async function resitOldExam(change: PartedChange, early: EarlyResit[]): Promise<Resit[]> {
  const sittings = findSittings(change);
  // Where the suite was too long to run whole, its changed files are still worth a resit.
  const isPartial = sittings.some(({ live }) => live.partial);

  const results: VariantResult[] = [];
  const whole: Sitting[] = [];
  for (const sitting of sittings) {
    const inPart = isPartial ? undefined : await resitInPart(sitting, change, early);
    if (inPart) results.push(...inPart);
    else whole.push(sitting);
  }
  const only = isPartial
    ? change.exam.flatMap(({ path, isInline }) => (isInline || belongsToTests(path) ? path : []))
    : undefined;
  results.push(...(await sit(whole, only, change, early)));
  for (const { run } of early) run.stop();
  return sittings.flatMap((sitting) => {
    const result = resultOf(results, sitting.check);
    return result ? [{ ...sitting, result }] : [];
  });
}

/** `undefined`: all must run. */
async function resitInPart(
  sitting: Sitting,
  change: PartedChange,
  early: EarlyResit[],
): Promise<VariantResult[] | undefined> {
  const affected = await findPartToResit(sitting, change);
  if (!affected) return undefined;
  if (affected.files.length === 0) return [];

  const [result] = await sit([sitting], affected.files, change, early);
  if (!result || !speaksForSuite(result)) return undefined;
  return [{ ...result, tests: [...affected.others, ...(result.tests ?? [])] }];
}

/** A failure outside any test, such as a threshold's, may come only of what was left out. */
function speaksForSuite({ status, findings }: CheckResult): boolean {
  return status === "passed" || (status === "failed" && findings.every(({ testId }) => testId));
}

async function sit(
  sittings: Sitting[],
  only: string[] | undefined,
  change: PartedChange,
  early: EarlyResit[],
): Promise<VariantResult[]> {
  // A retry tells a flaky test from a hidden failure, which matters only if the audit can be green.
  const retry = !hasBlockingTestFailure(change, change.results);
  const run = (some: Sitting[]): Promise<VariantResult[]> => {
    const checks = some.map(({ check }) => check);
    return runVariant(change, OLD_EXAM, checks, { only, retry });
  };

  async function finish(sitting: Sitting, begun: EarlyResit): Promise<VariantResult[]> {
    if (!isDeepStrictEqual(begun.only?.toSorted(), only?.toSorted())) begun.run.stop();
    const [sealed] = (await begun.run.take(sitting.live.durationMs)) ?? [];
    if (!sealed || !skipsAsLive(sealed, sitting)) return run([sitting]);
    const settled =
      sealed.status === "passed" ? sealed : await retryInTurn(sealed, sitting, change);
    return settled ? [settled] : run([sitting]);
  }

  const begunFor = ({ check }: Sitting): EarlyResit[] => early.filter((one) => one.check === check);
  const runs = [
    run(sittings.filter((sitting) => begunFor(sitting).length === 0)),
    ...sittings.flatMap((sitting) => begunFor(sitting).map((begun) => finish(sitting, begun))),
  ];
  // No checkout may be removed while a tool runs in it.
  await Promise.allSettled(runs);
  return (await Promise.all(runs)).flat();
}

/** Whether each test that it skipped was skipped in the live tree too, by no edit of the work's. */
function skipsAsLive({ tests = [] }: CheckResult, { live, causes }: Sitting): boolean {
  const skippedLive = new Set(
    live.tests?.flatMap(({ id, status }) => (status === "skipped" ? id : [])),
  );
  const isExcused = ({ id, file }: TestCase): boolean =>
    skippedLive.has(id) && causes.every(({ path }) => path !== file && hasTestName(path));
  return tests.filter(({ status }) => status === "skipped").every(isExcused);
}

/** A failed result stands if just the same tests fail when their files are retried unsealed. */
async function retryInTurn(
  sealed: VariantResult,
  { check }: Sitting,
  change: PartedChange,
): Promise<VariantResult | undefined> {
  const only = sealed.findings.flatMap(({ testId }) => testId ?? []);
  if (only.length === 0 || only.length < sealed.findings.length) return undefined;
  // As any retry, it finds what the first run left.
  change.scratch.unseal(sealed.files);
  const [again] = await runVariant(change, OLD_EXAM, [check], { only });
  const findings = again?.findings ?? [];
  const isSame = isDeepStrictEqual(new Set(findings.map(({ testId }) => testId)), new Set(only));
  return isSame ? { ...sealed, findings } : undefined;
}
