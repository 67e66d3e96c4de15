import { type AuditRecord, latestRecord, verify } from "@agent-hooks/auditor";
import { openRepository } from "@agent-hooks/snapshot";
import { loadEvidence, reportOf } from "../batch/batch-report.ts";
import { otherHolder } from "../batch/lock.ts";
import { BatchStore } from "../batch/store.ts";
import { taskAsText } from "./batch-text.ts";
import { type Format, renderBatch, renderRecord } from "./render.ts";

/** This checkout's latest record or the latest batch, whichever is newer. */
export async function renderLatest(cwd: string, format: Format): Promise<string | undefined> {
  const repository = await openRepository(cwd);
  const record = await latestRecord(cwd);
  const [batch] = BatchStore.listRuns(repository);
  const recordedAt = record?.acceptedAt ?? record?.createdAt ?? "";
  if (batch && (batch.run.updatedAt >= recordedAt || otherHolder(batch.store))) {
    return renderBatch(reportOf(await loadEvidence(repository, batch)), format, repository.root);
  }
  if (record && !(await isOfThisTree(record, cwd))) {
    console.error("agent-hooks: The files have changed since this audit.");
  }
  return record && renderRecord(record, format);
}

async function isOfThisTree(record: AuditRecord, cwd: string): Promise<boolean> {
  const { tree, records } = await verify({ cwd });
  return [tree, ...records.map((current) => current.tree)].includes(record.tree);
}

export async function renderTask(cwd: string, id: string, format: Format): Promise<string> {
  const repository = await openRepository(cwd);
  const whole = reportOf(await loadEvidence(repository, BatchStore.withTask(repository, id)));
  if (format === "text") return taskAsText(whole, id);
  const tasks = whole.tasks.filter((task) => task.id === id);
  const report = { ...whole, verdict: tasks[0]?.verdict ?? "unverified", tasks };
  return renderBatch(report, format, repository.root);
}
