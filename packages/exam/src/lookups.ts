import type { Check, CheckResult, TestCase } from "@agent-hooks/gates";
import type { PartedChange } from "./context.ts";
import type { Evidence, Subject } from "./evidence.ts";

export function isBlocking({ plan }: Subject, gate: string): boolean {
  return plan.gates.some(({ name, blocking, unset }) => name === gate && blocking && !unset);
}

/** If so the verdict is `failed`, whatever else is found. */
export function hasBlockingTestFailure({ plan }: Subject, results: CheckResult[]): boolean {
  const tests = plan.gates.find(({ name }) => name === "tests");
  if (!tests?.blocking || tests.inherited === "report") return false;
  return results.some(({ gate, status }) => gate === "tests" && status === "failed");
}

export function changesSource({ changes, examFiles, roleOf }: PartedChange): boolean {
  return changes.some(({ path }) => !examFiles.has(path) && roleOf(path) === "source");
}

export function testsOf(results: CheckResult[]): TestCase[] {
  return results.flatMap(({ gate, tests = [] }) => (gate === "tests" ? tests : []));
}

export function judgesChangedFiles(gate: string): boolean {
  return ["format", "lint", "security", "complexity"].includes(gate);
}

export function isSuite({ gate }: Pick<Check, "gate">): boolean {
  return gate === "tests" || gate === "coverage";
}

export function resultOf<Result extends CheckResult>(
  results: Result[],
  check: Pick<Check, "id">,
): Result | undefined {
  return results.find(({ id }) => id === check.id);
}

/** The blocking test checks whose whole suite ran in the live tree. */
export function wholeSuites(evidence: Evidence): Check[] {
  return evidence.checks.filter((check) => {
    const result = resultOf(evidence.results, check);
    return (
      check.gate === "tests" && isBlocking(evidence, "tests") && result?.tests && !result.partial
    );
  });
}

/** Where each renamed file was: old path by new path. */
export function formerPaths({ changes }: Subject): Map<string, string> {
  return new Map(
    changes.flatMap(({ path, previousPath }) => (previousPath ? [[path, previousPath]] : [])),
  );
}
