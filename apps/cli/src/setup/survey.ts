import { type GatePlan, planGates } from "@agent-hooks/gates";
import {
  createTemporaryFolder,
  openTree,
  type Repository,
  type TreeReader,
  takeSnapshot,
} from "@agent-hooks/snapshot";
import type { Config } from "../config/index.ts";

/** A project as it stands on the disk. */
interface Survey {
  /** Writes its objects to a temporary folder. */
  repository: Repository;
  files: TreeReader;
  gates: GatePlan;
}

/** Detects a project's tools and leaves nothing behind, not even in the store. */
export async function withSurvey<T>(
  original: Repository,
  config: Config,
  use: (survey: Survey) => Promise<T>,
): Promise<T> {
  const objects = createTemporaryFolder("survey", original.root);
  try {
    const repository = { ...original, objectsDir: objects.dir };
    const files = await openTree(repository, await takeSnapshot(repository));
    return await use({ repository, files, gates: await planGates(files, config.gates) });
  } finally {
    objects.dispose();
  }
}
