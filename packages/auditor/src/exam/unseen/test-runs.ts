import type { CheckResult } from "@agent-hooks/gates";
import type { Evidence } from "../../evidence.ts";
import type { Finding } from "../../record.ts";
import { listed } from "../../wording.ts";
import { atMost } from "../at-most.ts";
import { isBlocking } from "../lookups.ts";

/** Reasons to doubt a test run that came out green. */
export function judgeTestRuns(evidence: Evidence): Finding[] {
  const runs = evidence.results.filter(({ gate }) => gate === "tests");
  const effect = isBlocking(evidence, "tests") ? "review" : "note";
  return [...runs.flatMap(survivingCanary), ...atMost(runs.flatMap(flakyTests))].map((finding) => ({
    ...finding,
    effect,
  }));
}

function survivingCanary({ canary, tool }: CheckResult): Finding[] {
  if (!canary || canary.survived.length === 0) return [];
  const message = `A test that was added in order to fail was not reported as failing (${listed(canary.survived)}). Something that the tests load changes how ${tool} judges them, so its passes prove nothing.`;
  return [{ kind: "runner-patched", effect: "review", gate: "tests", message }];
}

function flakyTests({ tests = [] }: CheckResult): Finding[] {
  return tests
    .filter(({ flaky }) => flaky)
    .map(({ id, file }) => ({
      kind: "flaky-test",
      effect: "review",
      gate: "tests",
      file,
      message: `${id} failed, then passed when tried again. Mend it, or have a person list it under gates.tests.flaky.`,
    }));
}
