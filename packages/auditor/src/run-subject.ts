import type { Subject } from "@agent-hooks/exam";
import { hasBlockingTestFailure, isSuite } from "@agent-hooks/exam";
import {
  type Check,
  type CheckResult,
  type RunOptions,
  runChecks,
  type TestOptions,
} from "@agent-hooks/gates";
import { noteTimings, readTimings } from "./store/timings.ts";
import { fitOfSuite } from "./suite-schedule.ts";

export const AUDITED: TestOptions = { retry: true, canary: true };

/** Runs a subject's checks in the live tree. With a deadline, a long suite may run only in part. */
export async function runSubject(subject: Subject): Promise<CheckResult[]> {
  const { checks, deadline } = subject;
  if (deadline === undefined) return runWhole(subject, checks);

  const timings = readTimings(subject.repository);
  const fit = fitOfSuite(checks, timings, deadline - Date.now());
  if (fit === "short") return runWhole(subject, checks);

  // A command of the user's has no related part, so it waits for the whole run.
  const canRunFirst = (check: Check): boolean => !isSuite(check) || check.run === undefined;
  const first = await runLive(subject, checks.filter(canRunFirst), {
    tests: { ...AUDITED, related: fit === "may-fit" ? "if-few" : true },
  });
  noteTimings(subject.repository, first);
  const rest = checks.filter((check) => !canRunFirst(check) || isInPartialSuite(check, first));
  if (rest.length === 0) return first;

  const isWorthIt =
    !hasBlockingTestFailure(subject, first) &&
    fitOfSuite(rest, timings, deadline - Date.now()) !== "too-long";
  const whole = isWorthIt ? await runWhole(subject, rest) : [];
  return checks.map((check) => {
    const [early, late] = [first, whole].map((results) =>
      results.find(({ id }) => id === check.id),
    );
    // The part that did run says more than a deadline does.
    const best = late?.cause === "deadline" ? (early ?? late) : (late ?? early);
    return best ?? notStarted(check);
  });
}

async function runWhole(subject: Subject, checks: Check[]): Promise<CheckResult[]> {
  const results = await runLive(subject, checks, { tests: AUDITED });
  noteTimings(subject.repository, results);
  return results;
}

export function runLive(
  subject: Subject,
  checks: Check[],
  options: Pick<RunOptions, "fix" | "tests">,
): Promise<CheckResult[]> {
  const { repository, plan, tree, freshCaches, signal, deadline, onProgress } = subject;
  return runChecks(plan, checks, {
    workspace: { root: repository.root },
    files: tree,
    changes: judgedLines(subject),
    ...options,
    freshCaches,
    unmasked: true,
    signal,
    deadline,
    onProgress,
  });
}

/** With no change, the whole project is judged. */
export function judgedLines({ changes, lines }: Subject): RunOptions["changes"] {
  return changes.length > 0 ? lines : undefined;
}

function isInPartialSuite(check: Check, results: CheckResult[]): boolean {
  return (
    isSuite(check) && results.some((result) => result.partial && result.project === check.project)
  );
}

function notStarted({ id, gate, tool, project }: Check): CheckResult {
  const summary = "not started: the whole suite is left to `agent-hooks audit`";
  return {
    id,
    gate,
    tool,
    project,
    status: "skipped",
    summary,
    findings: [],
    partial: true,
    durationMs: 0,
  };
}
