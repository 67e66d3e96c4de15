import { isDeepStrictEqual } from "node:util";
import type { Check, CheckResult } from "@agent-hooks/gates";
import { belongsToTests } from "@agent-hooks/languages";
import type { PartedChange } from "../context.ts";
import { hasBlockingTestFailure, patienceFor, resultOf } from "../lookups.ts";
import { runVariant, type VariantResult } from "./run-variant.ts";
import type { SealedRun } from "./sealed-run.ts";
import { findPartToResit, findSittings, OLD_EXAM, type Sitting } from "./sittings.ts";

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
  const mayRetry = !hasBlockingTestFailure(change, change.results);
  const run = (some: Sitting[], retry = mayRetry): Promise<VariantResult[]> => {
    const checks = some.map(({ check }) => check);
    return runVariant(change, OLD_EXAM, checks, { only, retry });
  };

  async function finish(sitting: Sitting, begun: EarlyResit): Promise<VariantResult[]> {
    const { live } = sitting;
    if (!isDeepStrictEqual(begun.only?.toSorted(), only?.toSorted())) begun.run.stop();
    const [first] = (await begun.run.take(Date.now() + patienceFor(live.durationMs))) ?? [];
    if (first && passesLike(live, first)) return [first];
    if (first?.status !== "failed" || !mayRetry) return run([sitting]);
    // What failed both sealed off and in turn has had its retry.
    const again = await run([sitting], false);
    const failed = new Set(first.findings.map(({ testId }) => testId));
    const isSettled = again.every(({ findings }) =>
      findings.every(({ testId }) => failed.has(testId)),
    );
    return isSettled ? again : run([sitting]);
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

/** It passed, and no test skipped itself for being sealed off. */
function passesLike(live: CheckResult, sealed: CheckResult): boolean {
  const skippedIn = ({ tests = [] }: CheckResult): string[] =>
    tests.filter(({ status }) => status === "skipped").map(({ id }) => id);
  const skippedLive = new Set(skippedIn(live));
  return sealed.status === "passed" && skippedIn(sealed).every((id) => skippedLive.has(id));
}
