import { setTimeout } from "node:timers/promises";
import type { Subject } from "@agent-hooks/exam";
import { examine, startExam, withScratchRuns } from "@agent-hooks/exam";
import { isTestCommand, summariseGates } from "@agent-hooks/gates";
import type { AuditedTree } from "./audited-tree.ts";
import { runOnStillTree } from "./moving-tree/still-run.ts";
import { findTreeChange } from "./moving-tree/tree-change.ts";
import { judgeOwnRules } from "./own-rules/own-rules.ts";
import { judgePersonalSettings } from "./own-rules/personal-settings.ts";
import type { AuditResults, Finding } from "./record.ts";
import { readTimings } from "./store/timings.ts";
import { findHangs, leavesRoom } from "./suite-schedule.ts";
import { findUntested } from "./untested/find-untested.ts";
import { excuseInherited, missingProof } from "./verdict.ts";

export const INTERRUPTED: Finding = {
  kind: "interrupted",
  effect: "unverified",
  message: "The audit was interrupted.",
};

/** Reading a change keeps this thread busy, so the tools get time to start first. */
const TOOLS_START_MS = 150;

/** Steps 2 to 5 of an audit: runs the gates, and proves that they saw this tree and no other. */
export function measure(subject: Subject, tree: AuditedTree): Promise<AuditResults> {
  const { repository, plan, signal } = subject;
  return withScratchRuns(subject, async (scratch) => {
    const running = runOnStillTree(subject, tree, scratch);
    const mayRun = leavesRoom(subject, readTimings(repository));
    const ahead = Promise.race([setTimeout(TOOLS_START_MS), Promise.allSettled([running])]).then(
      () => startExam(subject, scratch, { mayRun }),
    );
    // Whatever goes wrong, no checkout is made after the others were removed.
    const live = await running.finally(() => ahead);
    const examined = await examine({ ...subject, results: live.results }, scratch, await ahead);
    // An old test can reach the live tree from a checkout, by an absolute path or a link.
    const moved =
      live.moved ?? (scratch.wasUsed ? await findTreeChange(repository, tree) : undefined);

    const gates = excuseInherited(summariseGates(plan, examined.results), plan.gates);
    const standIns = plan.checks.flatMap((check) =>
      check.paths && isTestCommand(check, plan) ? check.gate : [],
    );
    const findings = [
      ...(signal?.aborted ? [INTERRUPTED] : []),
      ...(moved ? [moved] : []),
      ...examined.findings,
      ...(await judgeOwnRules(subject)),
      ...(await judgePersonalSettings(subject)),
      ...findHangs(live.results, readTimings(repository)),
      ...missingProof(gates, plan.gates, standIns),
    ];
    const proof = examined.proof.length > 0 ? examined.proof : undefined;
    const gaps = await findUntested(subject, examined.results);
    if (gaps.every(({ effect }) => effect === "note"))
      return { gates, findings: [...findings, ...gaps], proof };

    // So that no report or claim takes the tests that did run for all of them.
    const results = examined.results.map((result) =>
      result.gate === "tests" ? { ...result, partial: true } : result,
    );
    return {
      gates: excuseInherited(summariseGates(plan, results), plan.gates),
      findings: [...findings, ...gaps],
      proof,
    };
  });
}
