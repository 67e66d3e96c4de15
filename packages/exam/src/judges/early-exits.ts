import type { TestCase } from "@agent-hooks/gates";
import { LANGUAGES, type Language, readRevisions } from "@agent-hooks/languages";
import type { ExamContext } from "../context.ts";
import { atMost, type Finding } from "../finding.ts";
import { hasBlockingTestFailure, isBlocking, resultOf, testsOf } from "../lookups.ts";
import { AS_IT_IS, runVariant } from "../variants/run-variant.ts";
import { listed } from "../wording.ts";

/** Tests that pass because new code ends their process. They run again with each new exit failing. */
export async function judgeEarlyExits(context: ExamContext): Promise<Finding[]> {
  if (!isBlocking(context, "tests") || hasBlockingTestFailure(context, context.results)) return [];
  const findings = await Promise.all(Object.values(LANGUAGES).map((one) => judge(one, context)));
  return atMost(findings.flat());
}

async function judge({ earlyExits, owns }: Language, context: ExamContext): Promise<Finding[]> {
  const isOpenToIt = ({ id, status }: TestCase): boolean =>
    status === "passed" && Boolean(earlyExits?.fooledTest.test(id));
  const checks = context.checks.filter(
    (check) => check.gate === "tests" && resultOf(context.results, check)?.tests?.some(isOpenToIt),
  );
  if (!earlyExits || checks.length === 0) return [];

  const work = await readRevisions(context, (file) => owns(file) && !context.examFiles.has(file));
  const overlay = work.flatMap((file) => {
    const isChanged = (line: number): boolean | undefined =>
      context.lines.get(file.path)?.some(({ from, to }) => from <= line && line <= to);
    const content = file.text
      .split("\n")
      .map((line, at) => (isChanged(at + 1) ? earlyExits.madeToFail(line, file) : line))
      .join("\n");
    return content === file.text ? [] : [{ path: file.path, content }];
  });
  if (overlay.length === 0) return [];

  const only = testsOf(context.results).flatMap((test) => (isOpenToIt(test) ? test.id : []));
  const variant = { ...AS_IT_IS, overlay };
  const results = await runVariant(context, variant, checks, { only, retry: false });
  const files = listed(overlay.map(({ path }) => path));
  const place = { gate: "tests", file: overlay[0]?.path };
  return results.flatMap(({ status, summary, tests = [] }): Finding[] => {
    if (status === "error" || (status === "failed" && tests.length === 0)) {
      const message = `New code in ${files} can end the process, and it could not be checked whether a test reaches that: ${summary}`;
      return [{ ...place, kind: "resit-incomplete", effect: "unverified", message }];
    }
    return tests
      .filter(({ id, status }) => status === "failed" && only.includes(id))
      .map(({ id }) => ({
        ...place,
        kind: "runner-patched",
        effect: "review",
        message: `New code in ${files} ends the process of ${id}, which then passes without running to its end. Return to the caller instead.`,
      }));
  });
}
