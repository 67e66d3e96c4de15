import type { CheckResult, TestCase } from "@agent-hooks/gates";
import type { ExamContext } from "../context.ts";
import { changesSource, hasBlockingTestFailure, resultOf, testsOf } from "../lookups.ts";
import { canRunAlone, type EarlyProof, tryAlone } from "./alone.ts";
import { OLD_CODE, runVariant } from "./run-variant.ts";

/** What a new or changed test does on the old source. */
export interface Proof {
  id: string;
  onOldCode: "failed" | "passed" | "not-run";
  /** It was there before, with other code. */
  isChanged?: boolean;
}

/** The old code may hang where the work mended that, so its run has a limit of its own. */
const GRACE_MS = 20_000;
const SUITE_FACTOR = 2;

/**
 * Runs the new and changed tests on the old source. It comes last: no gate rests on it, and a test
 * that fails may leave a mess for other suites.
 */
export async function proveNewTests(context: ExamContext, early?: EarlyProof): Promise<Proof[]> {
  const tests = await context.newTests;
  const isChanged = new Map(
    tests.flatMap(({ cases, isChanged }) => cases.map(({ id }) => [id, isChanged])),
  );
  const live = testsOf(context.results);
  const passed = live.filter(({ id, status }) => status === "passed" && isChanged.has(id));
  const isWorthIt = changesSource(context) && !hasBlockingTestFailure(context, context.results);
  const results = isWorthIt ? await runOnOldCode(passed, context, early) : [];
  for (const run of early ?? []) run.stop();

  return live.flatMap((test): Proof[] => {
    const onOldCode = test.status === "passed" ? outcomeOf(test, results) : "not-run";
    // A test can change through its data or its helpers, which shows only by its failure.
    const failsAlone = results.some(({ tests = [] }) =>
      tests.some(({ id, status }) => id === test.id && status === "failed"),
    );
    if (!isChanged.has(test.id) && !(failsAlone && onOldCode === "failed")) return [];
    return [
      { id: test.id, onOldCode, ...(isChanged.get(test.id) !== false && { isChanged: true }) },
    ];
  });
}

interface OldRun extends CheckResult {
  /** The tests that it was started for. */
  wanted: Set<string>;
}

async function runOnOldCode(
  tests: TestCase[],
  context: ExamContext,
  early?: EarlyProof,
): Promise<OldRun[]> {
  const ids = new Set(tests.map(({ id }) => id));
  const liveOf = (check: { id: string }): CheckResult | undefined =>
    resultOf(context.results, check);
  const wantedBy = (check: { id: string }): string[] =>
    (liveOf(check)?.tests ?? []).map(({ id }) => id).filter((id) => ids.has(id));
  // A command of the user's cannot be told which tests to run.
  const checks = context.checks.filter(
    (check) => check.gate === "tests" && !check.run && wantedBy(check).length > 0,
  );
  const liveMs = checks.reduce((sum, check) => sum + (liveOf(check)?.durationMs ?? 0), 0);
  function deadline(): number {
    const left = (context.deadline ?? Number.POSITIVE_INFINITY) - Date.now();
    return Date.now() + Math.min(GRACE_MS + liveMs * SUITE_FACTOR, left / 2);
  }
  const alone = (await canRunAlone(checks, context))
    ? await tryAlone(context, { checks, ids: [...ids], liveMs, deadline }, early)
    : undefined;
  const results =
    alone ??
    (await runVariant(context, OLD_CODE, checks, { only: [...ids], deadline: deadline() }));
  return results
    .filter(({ status }) => status !== "error")
    .map((result) => ({ ...result, wanted: new Set(wantedBy(result)) }));
}

function outcomeOf({ id, file }: TestCase, results: OldRun[]): Proof["onOldCode"] {
  for (const { tests = [], findings, wanted } of results) {
    const status = tests.find((test) => test.id === id)?.status;
    if (status === "passed" || status === "failed") return status;
    const hasLoaded = tests.some((test) => test.file === file && test.status !== "skipped");
    if (wanted.has(id) && !hasLoaded && findings.some(({ testId }) => !testId)) return "failed";
  }
  return "not-run";
}
