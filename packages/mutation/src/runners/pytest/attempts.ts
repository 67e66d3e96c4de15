import type { RecordedTest } from "../../embedded/messages.ts";
import type { Attempt, Coverage, Survey } from "../runner.ts";

const MOST_REPLAYED = 40;

/** For pytest, whose tests all share one process. */
export function attemptsInOneProcess(coverage: Coverage, survey: Survey): Attempt[] {
  if (coverage.isEarly) return fromImport(coverage, survey);
  if (coverage.files.length === 0) return [];

  const wholeSuite = wholeSuiteWith("fresh", survey);
  const files = survey.files.filter((file) => coverage.files.some((it) => it.file === file));
  const tests = coverage.files.flatMap((reach) => reach.tests);
  if (coverage.isLasting) {
    const reaching = new Set(tests);
    const only = files.flatMap((file) => file.tests.filter((it) => reaching.has(it)));
    return [{ files, only, modules: "fresh", control: "once", isShortCut: true }, wholeSuite];
  }

  const only = quickestHalf(tests, coverage.hint);
  return [
    { files, only, modules: "reused", control: "now", isShortCut: true },
    { files, modules: "fresh", control: "once", instead: wholeSuite },
  ];
}

/**
 * A run ends at its first failure, so the tests after that one need no control. A reused process
 * holds what the earlier ones left behind already.
 */
export function controlFor(attempt: Attempt, failedTest: string): Attempt | undefined {
  const { only = [], modules } = attempt;
  const last = only.findIndex(({ id }) => id === failedTest);
  if (last < 0) return undefined;
  return { ...attempt, only: only.slice(modules === "reused" ? last : 0, last + 1) };
}

/** A mutant that these miss mostly survives, and then every test must run once more anyway. */
function quickestHalf(tests: RecordedTest[], hint: string | undefined): RecordedTest[] {
  const quickest = tests.toSorted((one, other) => one.ms - other.ms).slice(0, MOST_REPLAYED);
  let msLeft = tests.reduce((sum, { ms }) => sum + ms, 0) / 2;
  const affordable = quickest.filter(({ ms }, index) => {
    msLeft -= ms;
    return msLeft >= 0 || index === 0;
  });
  return [...new Set([...tests.filter(({ name }) => name === hint), ...affordable])];
}

/** Any test may use what an import computed. One file that is likely to notice goes first. */
function fromImport({ files, likely }: Coverage, survey: Survey): Attempt[] {
  const wholeSuite = wholeSuiteWith("cold", survey);
  const first = files[0]?.file ?? likely[0] ?? survey.files[0];
  if (!first) return [wholeSuite];
  return [{ files: [first], modules: "cold", control: "once", isShortCut: true }, wholeSuite];
}

/** The second is for the runner to make with all of pytest's hooks. */
function wholeSuiteWith(modules: Attempt["modules"], { files }: Survey): Attempt {
  const attempt: Attempt = { files, modules, control: "once" };
  return { ...attempt, instead: attempt };
}
