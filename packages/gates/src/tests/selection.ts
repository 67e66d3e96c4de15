import fs from "node:fs";
import path from "node:path";
import { belongsToTests, hasTestName, languageOf } from "@agent-hooks/languages";
import { otherCheckouts } from "../files/checkouts.ts";
import { isInside } from "../files/disk.ts";
import type { Job } from "../tools/job.ts";
import { isOwnFile } from "../tools/targets.ts";
import type { RunRequest } from "./report.ts";
import type { TestRunner } from "./runner.ts";

type SelectedTests = Pick<RunRequest, "only" | "named" | "related" | "excluded">;

/** Below this share, a related test that fails is worth hearing of before the rest has run. */
const MOST_OF_SUITE = 0.85;

/** A path of the tree, as a test runner sees it: with links above the root resolved. */
export function absolute(job: Job, file: string): string {
  return path.join(fs.realpathSync(job.options.workspace.root), file);
}

export async function selectTests(job: Job, runner: TestRunner): Promise<SelectedTests> {
  const { tests = {}, changes, files } = job.options;
  const toAbsolute = (paths: string[]): string[] => paths.map((file) => absolute(job, file));
  const excluded = [...toAbsolute(job.check.excludes ?? []), ...innerCheckouts(job)];
  if (tests.only) {
    const named = new Set(tests.only.map((id) => id.split("::")[0] ?? id));
    const only = [...named].filter((file) => files.has(file) && isOwnFile(job, file));
    return { only: toAbsolute(only), named: tests.namedAlone ? tests.only : undefined, excluded };
  }
  if (!tests.related || !changes || !runner.relatedTests) return { excluded };
  const changed = [...changes.keys()];
  const needsList = tests.related === "if-few" || !runner.findsRelated;
  const related = needsList ? await runner.relatedTests(job, changed) : [];
  if (tests.related === "if-few" && isMostOfSuite(job, runner, related)) return { excluded };
  if (!runner.findsRelated) return { only: toAbsolute(related), excluded };
  return changed.length > 0 ? { related: toAbsolute(changed), excluded } : { only: [], excluded };
}

function isMostOfSuite(job: Job, runner: TestRunner, reached: string[]): boolean {
  const isTest = (file: string): boolean =>
    runner.isCode(file) && hasTestName(file) && isOwnFile(job, file);
  // The size of a file of tests is the best guess at its time.
  const sizeOf = (file: string): number =>
    fs.statSync(path.join(job.options.workspace.root, file), { throwIfNoEntry: false })?.size ?? 0;
  const weigh = (files: string[]): number =>
    files.filter(isTest).reduce((total, file) => total + sizeOf(file), 0);
  const related = weigh(reached);
  return related > 0 && related >= weigh(job.options.files.paths) * MOST_OF_SUITE;
}

/** Agent hosts make worktrees inside the project, where a runner would find their tests too. */
export function innerCheckouts(job: Job): string[] {
  const project = absolute(job, job.check.project);
  return otherCheckouts(job.options.workspace).filter((folder) => isInside(folder, project));
}

/** A package of a monorepo may have a test script and no tests. A project on its own may not. */
export function expectsTests(job: Job): boolean {
  if (job.check.optional) return false;
  const isOneOfSeveral = job.plan.checks.some(
    (check) => check.gate === "tests" && check.project !== job.check.project,
  );
  return !isOneOfSeveral || hasTestFiles(job, (file) => languageOf(file) !== undefined);
}

export function hasTestFiles(job: Job, accepts: (file: string) => boolean = () => true): boolean {
  return job.options.files.paths.some(
    (file) => isOwnFile(job, file) && belongsToTests(file) && accepts(file),
  );
}
