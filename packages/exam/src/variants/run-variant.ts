import path from "node:path";
import type { Check, CheckResult, GatePlan, TestOptions } from "@agent-hooks/gates";
import type { TreeEdit, TreeReader } from "@agent-hooks/snapshot";
import type { PartedChange } from "../context.ts";
import { resultOf } from "../lookups.ts";
import { runOnce } from "./baseline-runs.ts";
import type { ScratchRuns } from "./scratch-runs.ts";

/** A tree made of one side's work, and the same or the other side's tests and settings. */
export interface Variant {
  work: "base" | "tree";
  exam: "base" | "tree";
  /** Laid over the rest. Its content never enters the repository's objects or the store's. */
  overlay?: TreeEdit[];
}

export const OLD_EXAM: Variant = { work: "tree", exam: "base" };
export const OLD_CODE: Variant = { work: "base", exam: "tree" };
export const AS_IT_IS: Variant = { work: "tree", exam: "tree" };

interface VariantOptions extends TestOptions {
  /** Tools that judge the changed files judge every file. */
  wholeProject?: boolean;
  /** For checks that are not of the baseline's plan. */
  plan?: GatePlan;
  /** Sooner than the audit's own, in epoch milliseconds. */
  deadline?: number;
  /** Runs beside any other suite, sealed off, until this aborts. */
  sealed?: AbortSignal;
}

export interface VariantResult extends CheckResult {
  /** The tree that the check ran on. */
  files: TreeReader;
}

/** Runs checks in a scratch checkout of a variant. A checkout that fails gives each an error. */
export async function runVariant(
  change: PartedChange,
  variant: Variant,
  checks: Check[],
  { wholeProject, plan, deadline, sealed, ...tests }: VariantOptions = {},
): Promise<VariantResult[]> {
  if (checks.length === 0) return [];
  const { editsFor, searchPaths } = await recipeOf(change, variant);
  const { scratch, [variant.work]: work } = change;
  const trees = await treesFor(checks, editsFor, work, scratch);
  const runs = [...trees].map(async ([tree, some]) => {
    const files =
      tree === work.id && !variant.overlay ? work : await scratch.open(tree, variant.overlay);
    const changes = wholeProject ? undefined : changesIn(files, change, variant);
    const calls = some.map((check) => withSearchPaths(check, searchPaths));
    const run = (some: Check[]): Promise<CheckResult[]> =>
      scratch.run(files, some, { changes, tests, plan, deadline, sealed });
    const earlier = files === change.base && !plan ? change.baselineRuns : undefined;
    const results = await (earlier ? runOnce(earlier, calls, { changes, tests }, run) : run(calls));
    return results.map((result) => ({ ...result, files }));
  });
  // No checkout may be removed while a tool runs in it.
  await Promise.allSettled(runs);
  const results = (await Promise.all(runs)).flat();
  return checks.flatMap((check) => resultOf(results, check) ?? []);
}

/** Writes the files that `runVariant` will need, if it is called. */
export async function checkOutAhead(
  change: PartedChange,
  variant: Variant,
  checks: Check[],
): Promise<void> {
  if (checks.length === 0) return;
  const { scratch, [variant.work]: work } = change;
  const { editsFor } = await recipeOf(change, variant);
  for (const tree of (await treesFor(checks, editsFor, work, scratch)).keys())
    scratch.writeAhead(tree);
}

async function treesFor(
  checks: Check[],
  editsFor: Recipe["editsFor"],
  work: TreeReader,
  scratch: ScratchRuns,
): Promise<Map<string, Check[]>> {
  const trees = new Map<string, Check[]>();
  for (const edits of new Set(checks.map(editsFor))) {
    const tree = await scratch.edit(work.id, edits);
    const some = checks.filter((check) => editsFor(check) === edits);
    trees.set(tree, [...(trees.get(tree) ?? []), ...some]);
  }
  return trees;
}

interface Recipe {
  /** The edits that give the side of the work the exam that a check is to meet. */
  editsFor(check: Check): TreeEdit[];
  searchPaths?: Map<string, string[]>;
}

async function recipeOf(change: PartedChange, { work, exam }: Variant): Promise<Recipe> {
  if (work === "tree" && exam === "base") {
    const { whole, coverage, settings, searchPaths } = await change.oldExam();
    const editsFor = ({ gate, run }: Check): TreeEdit[] => {
      if (gate === "tests" || run) return whole;
      return gate === "coverage" ? coverage : settings;
    };
    return { editsFor, searchPaths };
  }
  // Inline tests cannot be brought to the old work without a file to put them in.
  const brought = change.exam.filter(({ isInline, onOldWork }) => !isInline || onOldWork);
  const edits = (work === exam ? [] : brought).map(({ path, onOldWork: content }) =>
    content === undefined ? { path, from: change.tree.id } : { path, content },
  );
  return { editsFor: () => edits };
}

/** The changed lines, less those of the files that were put back. The old work has files but no lines. */
function changesIn(
  files: TreeReader,
  change: PartedChange,
  { work }: Variant,
): PartedChange["lines"] {
  const { lines, tree, changes, examFiles } = change;
  if (work === "tree") {
    const isAsChanged = (file: string): boolean =>
      !examFiles.has(file) || files.blobId(file) === tree.blobId(file);
    return new Map([...lines].filter(([file]) => isAsChanged(file)));
  }
  const paths = changes.flatMap(({ path, previousPath = path }) => [path, previousPath]);
  return new Map(paths.filter((file) => files.has(file)).map((file) => [file, []]));
}

function withSearchPaths(check: Check, searchPaths = new Map<string, string[]>()): Check {
  const env = { ...check.env };
  for (const [variable, folders] of searchPaths) {
    const added = folders.map((folder) => path.relative(check.project, folder));
    env[variable] = [env[variable] ?? process.env[variable], ...added]
      .filter(Boolean)
      .join(path.delimiter);
  }
  return { ...check, env };
}
