import type { Attempt, Coverage, Survey } from "../runner.ts";

/** For pytest, whose tests all share one process. */
export function attemptsInOneProcess(coverage: Coverage, survey: Survey): Attempt[] {
  if (coverage.isEarly) return fromImport(coverage, survey);
  if (coverage.files.length === 0) return [];

  const wholeSuite: Attempt = { files: survey.files, modules: "fresh", control: "once" };
  const files = survey.files.filter((file) => coverage.files.some((it) => it.file === file));
  const tests = coverage.files.flatMap((reach) => reach.tests);
  if (coverage.isLasting) {
    const reaching = new Set(tests);
    const only = files.flatMap((file) => file.tests.filter((it) => reaching.has(it)).map(idOf));
    return [{ files, only, modules: "fresh", control: "once", isShortCut: true }, wholeSuite];
  }

  const hinted = tests.filter(({ name }) => name === coverage.hint);
  const only = [...new Set([...hinted, ...tests])].map(idOf);
  return [
    { files, only, modules: "reused", control: "now", isShortCut: true },
    { files, modules: "fresh", control: "once", instead: wholeSuite },
  ];
}

/** Any test may use what an import computed. Those that run the same source file go first. */
function fromImport({ likely }: Coverage, survey: Survey): Attempt[] {
  const wholeSuite: Attempt = { files: survey.files, modules: "cold", control: "once" };
  const files = survey.files.filter((file) => likely.includes(file));
  if (files.length === 0 || files.length > survey.files.length / 2) return [wholeSuite];
  return [{ files, modules: "cold", control: "once", isShortCut: true }, wholeSuite];
}

function idOf({ id }: { id: string }): string {
  return id;
}
