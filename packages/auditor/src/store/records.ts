import path from "node:path";
import type { Repository } from "@agent-hooks/snapshot";
import * as z from "zod/mini";
import type { AuditedTree } from "../audited-tree.ts";
import { type AuditRecord, auditRecordSchema } from "../record.ts";
import {
  listFolder,
  readIfIntact,
  readStored,
  type Stored,
  worktreeFile,
  writeStored,
} from "./files.ts";

/** `records/<visible tree>/<base>.json`: the latest record of a main agent for that pair. */
const filedRecordSchema = z.object({
  version: z.literal(1),
  /** Ignored files that the record's tree holds as well. */
  alsoIncluded: z.array(z.string()),
  record: auditRecordSchema,
});
export type FiledRecord = z.infer<typeof filedRecordSchema>;

export function saveRecord(repository: Repository, tree: AuditedTree, record: AuditRecord): void {
  if (record.scope === "main") {
    const filed: FiledRecord = { version: 1, alsoIncluded: tree.alsoIncluded, record };
    writeStored(path.join(folderOf(repository, tree.visible), `${record.base}.json`), filed);
  }
  writeStored(worktreeFile(repository, "latest"), record);
}

export function readRecord(
  repository: Repository,
  visibleTree: string,
  base: string,
): Stored<FiledRecord> {
  const file = path.join(folderOf(repository, visibleTree), `${base}.json`);
  const stored = readStored(file, filedRecordSchema);
  if (stored.state !== "found") return stored;
  const { record, alsoIncluded } = stored.value;
  const isInPlace =
    record.base === base && (record.tree === visibleTree || alsoIncluded.length > 0);
  return isInPlace ? stored : { state: "damaged" };
}

/** The bases against which this tree has been audited. */
export function listBases(repository: Repository, visibleTree: string): string[] {
  return listFolder(folderOf(repository, visibleTree))
    .filter((name) => name.endsWith(".json"))
    .map((name) => path.basename(name, ".json"));
}

export function readLatestRecord(repository: Repository): AuditRecord | undefined {
  return readIfIntact(worktreeFile(repository, "latest"), auditRecordSchema);
}

function folderOf(repository: Repository, visibleTree: string): string {
  return path.join(repository.storeDir, "records", visibleTree);
}
