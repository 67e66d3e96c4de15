import { noteMutationRun } from "@agent-hooks/auditor";
import { type MutationReport, summariseMutation } from "@agent-hooks/mutation";

/** Lets the audit record say that mutation testing ran on this tree, if it got anywhere. */
export async function noteRun(cwd: string, report: MutationReport): Promise<void> {
  const { tree, partial, shard, problems } = report.config;
  const { survivors, counts, total } = summariseMutation(report);
  if (problems.length > 0 && counts.Pending === total) return;
  const isPart =
    partial || problems.length > 0 || counts.RuntimeError > 0 || (shard?.count ?? 1) > 1;
  await noteMutationRun({ cwd, tree, survivors, partial: isPart });
}
