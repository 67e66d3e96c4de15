import type { GateFinding } from "@agent-hooks/gates";
import { isTestFile, isWithin } from "@agent-hooks/gates/exam";
import type { Evidence } from "../../evidence.ts";
import type { Finding } from "../../record.ts";
import { labelInherited } from "../inherited/label-inherited.ts";
import { formerPaths } from "../lookups.ts";
import type { ScratchRuns } from "../scratch-runs.ts";
import type { Resit } from "./resit.ts";
import { describeBlindSpot, describeHidden, describeUnfinished } from "./resit-wording.ts";

/** What fails under the old exam and not under the new one. */
export async function judgeResit(
  resit: Resit,
  evidence: Evidence,
  scratch: ScratchRuns,
): Promise<Finding[]> {
  const { result, live } = resit;
  if (hadNothingToRun(resit, evidence)) return [];
  if (result.status === "error" || isUnmeasured(resit)) return [describeUnfinished(resit)];
  if (result.status !== "failed") return [];

  const former = formerPaths(evidence);
  const hidden = result.findings.filter(
    (finding) => !live.findings.some((seen) => isSame(finding, seen, former)),
  );
  if (hidden.length === 0) return [];

  const [unexcused, control] = await Promise.all([
    withoutOldDebt(hidden, resit, evidence, scratch),
    failuresInScratch(resit, evidence, scratch),
  ]);
  const isAccident = (finding: GateFinding): boolean =>
    control.some((seen) => isSame(finding, seen, former));
  return [
    ...describeHidden(
      unexcused.filter((finding) => !isAccident(finding)),
      resit,
      evidence,
    ),
    ...describeBlindSpot(unexcused.filter(isAccident), resit, evidence),
  ];
}

/** The first tests of a project have no old exam to fail. */
function hadNothingToRun({ check, result, files }: Resit, { base }: Evidence): boolean {
  if (check.gate !== "tests" || result.leaks) return false;
  const isEmpty =
    result.cause === "no-proof" && result.tests?.every(({ status }) => status === "skipped");
  const hadTests = base.paths.some(
    (file) => isWithin(file, check.project) && isTestFile(file) && files.has(file),
  );
  return Boolean(isEmpty && result.tests?.length) || (result.cause === "no-proof" && !hadTests);
}

/** Coverage is not measured when the tests fail, as new ones may under old settings. */
function isUnmeasured({ check, result, live }: Resit): boolean {
  return (
    check.gate === "coverage" &&
    result.status === "skipped" &&
    live.status === "passed" &&
    /fail/.test(result.summary)
  );
}

/** Old findings of a gate that only reports them are no worse for being hidden. An old test is. */
async function withoutOldDebt(
  hidden: GateFinding[],
  { check, result, files }: Resit,
  evidence: Evidence,
  scratch: ScratchRuns,
): Promise<GateFinding[]> {
  const policy = evidence.plan.gates.find(({ name }) => name === check.gate)?.inherited;
  if (check.gate === "tests" || policy !== "report") return hidden;
  const [labelled] = await labelInherited(evidence, scratch, [result], files);
  return hidden.filter(
    (finding) => !labelled?.findings[result.findings.indexOf(finding)]?.inherited,
  );
}

/** The control: what fails in a scratch checkout even under the new exam fails for being there. */
async function failuresInScratch(
  { check }: Resit,
  evidence: Evidence,
  scratch: ScratchRuns,
): Promise<GateFinding[]> {
  const results = await scratch.run(evidence.tree, [check], { changes: evidence.lines });
  return results.flatMap((result) => result.findings);
}

/** `old` was found under the old exam, where a test file still has its former name. */
function isSame(old: GateFinding, now: GateFinding, former: Map<string, string>): boolean {
  if (old.testId || now.testId) {
    return old.testId === now.testId?.replace(/^.*?(?=::)/, (file) => former.get(file) ?? file);
  }
  const isSameFile = old.file === now.file || old.file === former.get(now.file ?? "");
  return (
    isSameFile && old.rule === now.rule && (old.rule === "load-error" || old.line === now.line)
  );
}
