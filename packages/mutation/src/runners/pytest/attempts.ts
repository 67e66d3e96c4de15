import type { RecordedTest } from "../../embedded/messages.ts";
import type { Attempt, Coverage, Survey, SurveyedFile } from "../runner.ts";
import { bystandersAmong } from "./bystanders.ts";

const MOST_REPLAYED = 40;
/** How many test files are tried alone against a mutant that runs at import. */
export const MOST_LONE_FILES = 4;

/** For pytest, whose tests all share one process. */
export function attemptsInOneProcess(coverage: Coverage, survey: Survey): Attempt[] {
  if (coverage.isEarly) return fromImport(coverage, survey);
  if (coverage.files.length === 0) return [];

  const wholeSuite = wholeSuiteWith("fresh", survey);
  const files = survey.files.filter((file) => coverage.files.some((it) => it.file === file));
  const tests = coverage.files.flatMap((reach) => reach.tests);
  const reaching = new Set(tests);
  if (coverage.isLasting) {
    const only = files.flatMap((file) => file.tests.filter((it) => reaching.has(it)));
    return [{ files, only, modules: "fresh", control: "once", isShortCut: true }, wholeSuite];
  }

  const only = quickestHalf(tests, coverage.hint);
  const others = files.flatMap((file) => file.tests.filter((it) => !reaching.has(it)));
  const bystanders = bystandersAmong(others, survey);
  return [
    { files, only, modules: "reused", control: "now", isShortCut: true },
    { files, bystanders, modules: "fresh", control: "once", instead: wholeSuite },
  ];
}

/**
 * A run ends at its first failure, so the tests after that one need no control. A reused process
 * holds what the earlier ones left behind already.
 */
export function controlFor(attempt: Attempt, failedTest: string): Attempt | undefined {
  const { files, only, modules } = attempt;
  if (!only) {
    const last = files.findIndex(({ tests }) => tests.some(({ id }) => id === failedTest));
    return last < 0 ? undefined : { ...attempt, files: files.slice(0, last + 1) };
  }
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

/** Any test may use what an import computed. The files that are likeliest to notice go first. */
function fromImport({ likely }: Coverage, survey: Survey): Attempt[] {
  const cost = ({ ms }: SurveyedFile): number => ms + survey.startMs / MOST_LONE_FILES;
  let msLeft = survey.files.reduce((sum, { ms }) => sum + ms, survey.startMs) / 3;
  const affordable = (likely.length > 0 ? likely : survey.files)
    .slice(0, MOST_LONE_FILES)
    .filter((file, index) => {
      msLeft -= cost(file);
      return msLeft >= 0 || index === 0;
    });
  const shortCuts = affordable.map(
    (file): Attempt => ({ files: [file], modules: "cold", control: "once", isShortCut: true }),
  );
  return [...shortCuts, wholeSuiteWith("cold", survey)];
}

/** The second is for the runner to make with all of pytest's hooks. */
function wholeSuiteWith(modules: Attempt["modules"], { files }: Survey): Attempt {
  const attempt: Attempt = { files, modules, control: "once" };
  return { ...attempt, instead: attempt };
}
