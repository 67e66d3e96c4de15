// Which tests the scratch runs need is known only when the live suite has ended. These runs start
// beside it on a guess, and a wrong guess costs only the run.
import { type Check, type CheckResult, type TestCase, toolOf } from "@agent-hooks/gates";
import { hasTestName, isWithin, languageOf, readSource, textOf } from "@agent-hooks/languages";
import type { PartedChange } from "../context.ts";
import { changesSource } from "../lookups.ts";
import { findNewTests } from "../new-tests/find-new-tests.ts";
import { canRunAlone, type EarlyProof, startAlone } from "./alone.ts";
import type { EarlyResit } from "./resit.ts";
import { OLD_EXAM } from "./run-variant.ts";
import { maySeal, startSealed } from "./sealed-run.ts";
import { findPartToResit, findSittings } from "./sittings.ts";

export interface EarlyRuns {
  resits: EarlyResit[];
  proof?: EarlyProof;
}

export async function startEarlyRuns(change: PartedChange): Promise<EarlyRuns> {
  const concerned = new Set(change.exam.flatMap(({ checks }) => checks));
  const guesses = await Promise.all([...concerned].map((check) => guessResult(check, change)));
  const guessed = { ...change, results: guesses.flat() };

  const resits: EarlyResit[] = [];
  for (const sitting of findSittings(guessed)) {
    const { check } = sitting;
    const only = (await findPartToResit(sitting, guessed))?.files;
    if (only?.length === 0) continue;
    // One suite at a time, for the memory's sake.
    const run = startSealed(change, OLD_EXAM, [check], { only }, resits.at(-1)?.run.ended);
    resits.push({ check, only, run });
  }

  const checks = change.checks.filter((check) => guessed.results.some(({ id }) => id === check.id));
  if (!changesSource(change) || !(await canRunAlone(checks, guessed))) return { resits };
  const tests = await findNewTests(change, change.roleOf, []);
  const ids = tests.map(({ file, written }) => `${file}::${written.title}`);
  return { resits, proof: ids.length > 0 ? startAlone(change, checks, ids) : undefined };
}

/** What a suite will most likely report. Of an unchanged file, only that it has tests is needed. */
async function guessResult(check: Check, change: PartedChange): Promise<CheckResult[]> {
  const { tree, examFiles } = change;
  const tool = toolOf(check);
  if (check.gate !== "tests" || !tool || !(await maySeal(change, [check]))) return [];
  const files = tree.paths.filter(
    (file) =>
      isWithin(file, check.project) && languageOf(file)?.id === tool.language && hasTestName(file),
  );
  const tests = await Promise.all(
    files.map(async (file): Promise<TestCase[]> => {
      const written = examFiles.has(file)
        ? (await readSource(file, await textOf(tree, file))).tests.filter((one) => one.hasTestName)
        : [{ title: "" }];
      return written.map(({ title }) => ({ id: file, file, name: title, status: "passed" }));
    }),
  );
  const { id, gate, project } = check;
  const outcome = { status: "passed" as const, summary: "", findings: [], durationMs: 0 };
  return [
    {
      id,
      gate,
      project,
      tool: check.tool,
      ...outcome,
      tests: tests.flat(),
      order: tool.usualOrder?.(check),
    },
  ];
}
