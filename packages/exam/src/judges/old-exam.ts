import type { GateFinding } from "@agent-hooks/gates";
import { belongsToTests, isWithin, languageOf, readSource, textOf } from "@agent-hooks/languages";
import { type ChangedTest, sortFailures } from "../asked/release.ts";
import { releaseCommand } from "../asked/release-command.ts";
import { describeReleased, type Released } from "../asked/wording.ts";
import type { ExamContext } from "../context.ts";
import type { Subject } from "../evidence.ts";
import type { Finding } from "../finding.ts";
import { formerPaths } from "../lookups.ts";
import type { Resit } from "../variants/resit.ts";
import { AS_IT_IS, runVariant } from "../variants/run-variant.ts";
import { listed } from "../wording.ts";
import { withoutDeclaredNames } from "./declared-names.ts";
import {
  describeChanged,
  describeHidden,
  describeUnfinished,
  isPlainTest,
  reasonOf,
} from "./resit-wording.ts";

/** What fails under the old exam and not under the new one. */
export async function judgeOldExam(context: ExamContext): Promise<Finding[]> {
  const resits = await context.resits;
  return (await Promise.all(resits.map((resit) => judgeResit(resit, context)))).flat();
}

async function judgeResit(resit: Resit, context: ExamContext): Promise<Finding[]> {
  const { result, live } = resit;
  if (await hadNothingToRun(resit, context)) return [];
  if (result.status === "error") return [describeUnfinished(resit)];
  if (result.status !== "failed") return [];

  const former = formerPaths(context);
  const unseen = result.findings.filter(
    (finding) => !live.findings.some((seen) => isSame(finding, seen, former)),
  );
  const hidden = await withoutDeclaredNames(unseen, resit, context);
  if (hidden.length === 0) return [];

  // A control may need the whole suite, and a partial run is never verified anyway.
  const control = live.partial ? [] : await failuresInScratch(hidden, resit, context);
  const isOfScratch = (finding: GateFinding): boolean =>
    control.some((seen) => isSame(finding, seen, former));
  return [
    ...(await judgeHidden(
      hidden.filter((finding) => !isOfScratch(finding)),
      resit,
      context,
    )),
    ...describeBlindSpot(hidden.filter(isOfScratch), resit, context),
  ];
}

async function judgeHidden(
  failures: GateFinding[],
  resit: Resit,
  context: ExamContext,
): Promise<Finding[]> {
  const { check, result } = resit;
  if (failures.length === 0) return [];
  if (check.gate !== "tests" && !check.run) return describeHidden(failures, resit, context);
  if (!result.tests) {
    const notes = await releaseCommand(resit, context);
    return notes.length > 0 ? notes : describeHidden(failures, resit, context);
  }
  const { changed, others } = await sortFailures(failures, resit, context);
  return [
    ...describeChanged(
      changed.filter(({ reason }) => !reason),
      resit,
      context,
    ),
    ...describeHidden(others, resit, context),
    ...describeReleased(changed.filter((test): test is ChangedTest & Released => !!test.reason)),
  ];
}

/** The first tests of a project have no old exam to fail. */
async function hadNothingToRun({ check, result }: Resit, { base }: ExamContext): Promise<boolean> {
  if (check.gate !== "tests" || result.cause !== "no-proof" || result.leaks) return false;
  if (result.tests?.length) return result.tests.every(({ status }) => status === "skipped");
  const files = base.paths.filter(
    (file) =>
      isWithin(file, check.project) &&
      (belongsToTests(file) ? languageOf(file) : languageOf(file)?.inlineExam),
  );
  const sources = await Promise.all(
    files.map(async (file) => readSource(file, await textOf(base, file))),
  );
  return !sources.some(({ tests }) => tests.some((test) => test.hasTestName));
}

/** The control: what fails in a scratch checkout even under the new exam fails for being there. */
async function failuresInScratch(
  hidden: GateFinding[],
  { check, live }: Resit,
  context: ExamContext,
): Promise<GateFinding[]> {
  const run = async (only?: string[]): Promise<GateFinding[]> => {
    const results = await runVariant(context, AS_IT_IS, [check], { only });
    return results.flatMap((result) => result.findings);
  };
  if (!hidden.every(({ testId }) => testId)) return run();
  const passing = (live.tests ?? []).filter(
    ({ id, status }) => status === "passed" && hidden.some(({ testId }) => testId === id),
  );
  if (passing.length === 0) return [];
  const inPart = await run(passing.map(({ id }) => id));
  // Alone, a test also fails if what makes it pass is in another test file.
  return inPart.length === 0 ? [] : run();
}

/** `old` was found under the old exam, where a test file still has its former name. */
function isSame(old: GateFinding, now: GateFinding, former: Map<string, string>): boolean {
  if (old.testId || now.testId) {
    const formerId = now.testId?.replace(/^.*?(?=::)/, (file) => former.get(file) ?? file);
    return old.testId === formerId || old.testId === now.testId;
  }
  const isSameFile = old.file === now.file || old.file === former.get(now.file ?? "");
  const isOfWholeFile = old.rule === "load-error" || old.rule === "format";
  return isSameFile && old.rule === now.rule && (isOfWholeFile || old.line === now.line);
}

/** Failures that say nothing, because a scratch checkout causes them. */
function describeBlindSpot(failures: GateFinding[], resit: Resit, subject: Subject): Finding[] {
  const [first] = failures;
  if (!first) return [];
  const changed = new Set(
    subject.changes.flatMap(({ path, previousPath }) => [path, previousPath]),
  );
  const isUntouched = ({ testId }: GateFinding): boolean =>
    testId !== undefined && !changed.has(testId.split("::")[0]);
  const isHarmless =
    failures.every(isUntouched) &&
    resit.causes.every(isPlainTest) &&
    resit.result.tests?.some(({ status }) => status === "passed");
  const names = listed(
    failures.map((failure) => failure.testId ?? failure.file ?? resit.check.tool),
  );
  return [
    {
      kind: "resit-incomplete",
      effect: isHarmless ? "note" : "unverified",
      gate: resit.check.gate,
      file: first.file,
      message: `${names} could not be tried with the old tests and settings: it fails in any copy of the tree (${reasonOf(first)}). It may need an ignored file; "gates": { "prepare": "COMMAND" } can build one.`,
    },
  ];
}
