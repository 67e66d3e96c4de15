import type { GateFinding } from "@agent-hooks/gates";
import { textOf } from "@agent-hooks/languages";
import type { ExamContext } from "../context.ts";
import { formerPaths } from "../lookups.ts";
import type { Resit } from "../variants/resit.ts";
import { AS_IT_IS, runVariant } from "../variants/run-variant.ts";

/** Any linter's rule against undefined names objects to this. */
const PROBE = "nameThatNothingDeclares()\n";

/**
 * `hidden`, less what new settings have truly answered by declaring a new file's globals. That the
 * rule is still on for the file is shown by making it object to another name there.
 */
export async function withoutDeclaredNames(
  hidden: GateFinding[],
  { check }: Resit,
  context: ExamContext,
): Promise<GateFinding[]> {
  const former = formerPaths(context);
  const files = [...new Set(hidden.map(({ file = "" }) => file))].filter(
    (file) => context.tree.has(file) && !context.base.has(file) && !former.has(file),
  );
  if (check.gate !== "lint" || check.run || files.length === 0) return hidden;

  const overlay = await Promise.all(
    files.map(async (path) => ({ path, content: `${await textOf(context.tree, path)}\n${PROBE}` })),
  );
  const [probed] = await runVariant(context, { ...AS_IT_IS, overlay }, [check]);
  const atProbe = (probed?.findings ?? []).filter(({ file, line }) =>
    overlay.some(({ path, content }) => path === file && line === content.split("\n").length - 1),
  );
  return hidden.filter(
    ({ file, rule }) => !atProbe.some((one) => one.file === file && rule && one.rule === rule),
  );
}
