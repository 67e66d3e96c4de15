import fs from "node:fs";
import path from "node:path";
import { environmentFingerprint } from "@agent-hooks/gates";
import { listIgnored, type Repository } from "@agent-hooks/snapshot";
import * as z from "zod/mini";
import { isCode } from "../code-files.ts";
import type { Subject } from "../evidence.ts";
import { hashOf } from "../hash.ts";
import { type Measurement, measurementSchema } from "../record.ts";
import { listFolder, readIfIntact, writeIfPossible } from "./files.ts";

const savedSchema = z.object({
  version: z.literal(1),
  /** A hash of all that is outside the tree and can change a result. */
  conditions: z.string(),
  measurement: measurementSchema,
});

/** What an earlier stop measured for the same tree, baseline, policy, tools and dependencies. */
export async function findMeasurement(
  subject: Subject,
  policyHash: string,
): Promise<Measurement | undefined> {
  const saved = readIfIntact(fileOf(subject), savedSchema);
  if (!saved) return undefined;
  const isCurrent = saved.conditions === (await conditionsOf(subject, policyHash));
  return isCurrent ? saved.measurement : undefined;
}

export async function saveMeasurement(
  subject: Subject,
  policyHash: string,
  measurement: Measurement,
): Promise<void> {
  const conditions = await conditionsOf(subject, policyHash);
  writeIfPossible(fileOf(subject), { version: 1, conditions, measurement });
}

/** Makes the next stop measure this tree again, because a newer run may have seen otherwise. */
export function forgetMeasurements(repository: Repository, tree: string): void {
  const folder = folderOf(repository);
  try {
    for (const name of listFolder(folder)) {
      if (name.startsWith(tree)) fs.rmSync(path.join(folder, name), { force: true });
    }
  } catch {
    // A store that cannot be changed is reported when the record is saved.
  }
}

async function conditionsOf({ repository, plan }: Subject, policyHash: string): Promise<string> {
  const [environment, ignored] = await Promise.all([
    environmentFingerprint(plan, repository.root),
    listIgnored(repository),
  ]);
  const ignoredInputs = ignored
    .filter((file) => isCode(file) || path.basename(file).startsWith(".env"))
    .map((file) => [
      file,
      fs.lstatSync(path.join(repository.root, file), { throwIfNoEntry: false })?.ctimeMs,
    ]);
  return hashOf([repository.root, policyHash, process.version, environment, ignoredInputs]);
}

function fileOf({ repository, tree, base }: Subject): string {
  return path.join(folderOf(repository), `${tree.id}-${base.id}.json`);
}

function folderOf(repository: Repository): string {
  return path.join(repository.storeDir, "measurements");
}
