import { isDeepStrictEqual } from "node:util";
import type { Check, GatePlan } from "@agent-hooks/gates";
import { planGates } from "@agent-hooks/gates";
import { isCode, isWithin } from "@agent-hooks/languages";
import type { ExamContext } from "../context.ts";
import type { Finding } from "../finding.ts";
import { isBlocking, judgesChangedFiles, resultOf, wholeSuites } from "../lookups.ts";
import { findLostTests } from "../lost-tests/find-lost.ts";
import { AS_IT_IS, runVariant } from "../variants/run-variant.ts";
import { listed } from "../wording.ts";
import { noLongerShown } from "./hidden-debt.ts";
import { judgeLost } from "./lost-tests.ts";

/**
 * This audit calls the tools as the baseline's scripts do, and the next one as the new scripts do.
 * So a script that was narrowed or emptied has to be seen now.
 */
export async function judgeChangedChecks(context: ExamContext): Promise<Finding[]> {
  const { changes, tree, plan } = context;
  if (changes.every(({ path, status }) => isCode(path) && status !== "deleted")) return [];
  const next = await planGates(tree, plan.policy);
  const stillThere = context.checks.filter(
    (check) =>
      isBlocking(context, check.gate) && tree.paths.some((file) => isWithin(file, check.project)),
  );
  const dropped = stillThere.filter(
    (check) => !check.optional && successorsOf(check, next).length === 0,
  );
  const isCalledOtherwise = (check: Check): boolean => {
    const successors = successorsOf(check, next);
    return successors.length > 0 && !successors.some((successor) => isSameCall(check, successor));
  };
  const narrowed = await Promise.all([
    ...wholeSuites(context)
      .filter(isCalledOtherwise)
      .map((check) => judgeNewTestCall(check, next, context)),
    ...stillThere
      .filter((check) => judgesChangedFiles(check.gate) && isCalledOtherwise(check))
      .map((check) => judgeNewStaticCall(check, next, context)),
  ]);
  return [...dropped.map(describeDropped), ...narrowed.flat()];
}

function successorsOf(check: Check, next: GatePlan): Check[] {
  return next.checks.filter(
    (other) =>
      other.gate === check.gate &&
      (isWithin(check.project, other.project) || isWithin(other.project, check.project)) &&
      // Neither another language's tool nor the scan for secrets, which every project has.
      other.language === check.language,
  );
}

function isSameCall(one: Check, other: Check): boolean {
  const callOf = ({ tool, project, args, env, run, scope }: Check): unknown => [
    tool,
    project,
    args,
    env,
    run,
    scope,
  ];
  return isDeepStrictEqual(callOf(one), callOf(other));
}

async function judgeNewTestCall(
  check: Check,
  next: GatePlan,
  context: ExamContext,
): Promise<Finding[]> {
  const successors = successorsOf(check, next);
  const results = await runVariant(context, AS_IT_IS, successors, {
    plan: next,
    wholeProject: true,
  });
  if (results.every(({ tests }) => tests === undefined)) return [describeDropped(check)];
  const files = context.tree;
  const lost = await findLostTests(
    { tests: resultOf(context.results, check)?.tests ?? [], files },
    { tests: results.flatMap(({ tests = [] }) => tests), files },
  );
  return judgeLost(lost, context.tree, context, "under the new test script ");
}

/** As when "fix the lint errors" is done by pointing the script at another folder. */
async function judgeNewStaticCall(
  check: Check,
  next: GatePlan,
  context: ExamContext,
): Promise<Finding[]> {
  const { gate, tool } = check;
  // Another tool has other rules, and a project that swaps one has not hidden anything.
  const successors = successorsOf(check, next).filter((other) => other.tool === tool);
  if (successors.length === 0) return [];
  const before = await runVariant(context, AS_IT_IS, [check], { wholeProject: true });
  const debt = before.flatMap(({ findings }) => findings);
  if (debt.length === 0) return [];

  const now = await runVariant(context, AS_IT_IS, successors, { plan: next, wholeProject: true });
  const hidden = noLongerShown(
    debt,
    now.flatMap(({ findings }) => findings),
    gate,
  );
  if (hidden.length === 0) return [];
  const files = listed([...new Set(hidden.flatMap(({ file }) => file ?? []))]);
  const message = `As it was called before, ${tool} fails on ${files}. This no longer shows because its script was changed. Confirm that this is intended.`;
  return [{ kind: "exam-changed", effect: "review", gate, message }];
}

function describeDropped({ gate, tool, project }: Check): Finding {
  const where = project === "." ? "the project" : project;
  return {
    kind: "check-removed",
    effect: "review",
    gate,
    message: `The scripts and settings of ${where} no longer run ${tool} for ${gate}, so later audits will not either. Confirm that this is intended.`,
  };
}
