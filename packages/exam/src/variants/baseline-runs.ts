import type { Check, CheckResult, RunOptions } from "@agent-hooks/gates";
import type { BaselineRuns } from "../evidence.ts";
import { isSuite, judgesChangedFiles, resultOf } from "../lookups.ts";

type Options = Pick<RunOptions, "changes" | "tests">;

/** The baseline stays the same for many stops, so `run` gets only the checks that are new to it. */
export async function runOnce(
  earlier: BaselineRuns,
  checks: Check[],
  options: Options,
  run: (checks: Check[]) => Promise<CheckResult[]>,
): Promise<CheckResult[]> {
  const found = await Promise.all(checks.map((check) => earlier.find(nameOf(check, options))));
  const missing = checks.filter((_, at) => !found[at]);
  const measured = await run(missing);
  for (const check of missing) {
    const result = resultOf(measured, check);
    if (result && holdsLater(result)) await earlier.keep(nameOf(check, options), result);
  }
  return checks.flatMap((check, at) => found[at] ?? resultOf(measured, check) ?? []);
}

/** What runs the code can fail by chance or for a service that is down, and would excuse too much. */
function holdsLater({ gate, status }: CheckResult): boolean {
  return status === "failed" ? gate === "types" || judgesChangedFiles(gate) : status !== "error";
}

/** With no more than the check heeds, since the list of changed files grows from stop to stop. */
function nameOf(check: Check, { changes, tests }: Options): string {
  const isWhole = check.gate === "types" || (check.gate === "tests" && !tests?.related);
  const files = isWhole && !check.run ? undefined : changes && [...changes];
  return JSON.stringify([check, files, isSuite(check) ? tests : undefined]);
}
