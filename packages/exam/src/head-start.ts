import { setTimeout } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { isCode, readSource, textOf } from "@agent-hooks/languages";
import type { Judge, PartedChange } from "./context.ts";
import type { Finding } from "./finding.ts";
import { READERS } from "./judges/list.ts";
import { changesSource } from "./lookups.ts";
import { type EarlyRuns, startEarlyRuns } from "./variants/early-runs.ts";
import { checkOutAhead, OLD_CODE, OLD_EXAM } from "./variants/run-variant.ts";

const MOST_READ_AHEAD = 10;
/** Reading keeps this thread busy, and a run takes many small steps to start. */
const RUN_START_MS = 250;

/** What was found while the gates ran. */
export interface HeadStart extends EarlyRuns {
  /** As it was parted without their results. */
  change: PartedChange;
  findings: Map<Judge, Finding[]>;
}

/** Does the work that needs no result. */
export async function workAhead(change: PartedChange, mayRun: boolean): Promise<HeadStart> {
  const { resits, proof }: EarlyRuns = mayRun ? await startEarlyRuns(change) : { resits: [] };
  const first = resits[0]?.run ?? proof?.[0];
  if (first) await Promise.race([first.ended, setTimeout(RUN_START_MS)]);
  const findings = new Map<Judge, Finding[]>();
  for (const judge of READERS) findings.set(judge, await judge(change));
  // What is read of a few files stays known, for the judges that wait for results.
  const tests = change.exam.filter(({ kind, path }) => kind === "test" && isCode(path));
  for (const { path } of tests.slice(0, MOST_READ_AHEAD)) {
    for (const files of [change.base, change.tree])
      void (await readSource(path, await textOf(files, path))).tests;
  }
  // Where nothing of the agent's is trusted, no checkout lies ready while its tests run.
  if (!change.freshCaches) {
    const resat = change.exam
      .flatMap(({ checks }) => checks)
      .filter((check) => !resits.some((begun) => begun.check === check));
    const suites = change.checks.filter(({ gate }) => gate === "tests");
    await checkOutAhead(change, OLD_EXAM, resat);
    if (tests.length > 0 && changesSource(change) && !proof)
      await checkOutAhead(change, OLD_CODE, suites);
  }
  return { change, findings, resits, proof };
}

/** A runner can find tests in a file that was taken for source, and what was found is then void. */
export function whatHolds(ahead: HeadStart | undefined, now: PartedChange): HeadStart | undefined {
  const partingOf = ({ exam, changes, roleOf }: PartedChange): unknown => [
    exam.map(({ checks: _checks, ...change }) => change),
    changes.flatMap(({ path, previousPath = path }) => [roleOf(path), roleOf(previousPath)]),
  ];
  if (!ahead || isDeepStrictEqual(partingOf(ahead.change), partingOf(now))) return ahead;
  for (const run of [...ahead.resits.map(({ run }) => run), ...(ahead.proof ?? [])]) run.stop();
  return undefined;
}
