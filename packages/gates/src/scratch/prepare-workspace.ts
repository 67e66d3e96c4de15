import { isDeepStrictEqual } from "node:util";
import {
  checkOutTree,
  createTemporaryFolder,
  listIgnored,
  openTree,
  type Repository,
  type TemporaryFolder,
} from "@agent-hooks/snapshot";
import type { GatePlan } from "../plan.ts";
import { TOOLCHAINS } from "../toolchains/list.ts";
import type { Workspace } from "../tools/options.ts";
import type { Env } from "../tools/toolbox.ts";
import { copyNeededFiles, listNeededFiles, type NeededFile } from "./ignored-files.ts";

export interface ScratchWorkspace {
  workspace: Workspace;
  /** Whether the ignored files that it has copies of have since changed in the live tree. */
  isStale(): Promise<boolean>;
  dispose(): void;
}

/**
 * A checkout of `tree` outside the repository, in which the live tree's tools run and load the
 * checkout's own source. Only installed packages are shared with the live tree. `written` is
 * what `checkOutTree` gave, if the caller has done that already.
 */
export async function prepareWorkspace(
  repository: Repository,
  tree: string,
  plan: GatePlan,
  written?: TemporaryFolder,
): Promise<ScratchWorkspace> {
  const scratch = written ?? (await checkOutTree(repository, tree));
  const support = createTemporaryFolder("imports", repository.root);
  const dispose = (): void => {
    scratch.dispose();
    support.dispose();
  };
  const listNeeded = async (): Promise<NeededFile[]> =>
    listNeededFiles(await listIgnored(repository), repository.root);
  try {
    const [files, needed] = await Promise.all([openTree(repository, tree), listNeeded()]);
    const workspace = { root: scratch.dir, toolRoot: repository.root };
    copyNeededFiles(needed, repository.root, scratch.dir);
    const env: Env = {};
    for (const { prepareScratch } of Object.values(TOOLCHAINS)) {
      Object.assign(env, await prepareScratch({ workspace, files, plan, folder: support.dir }));
    }
    const isStale = async (): Promise<boolean> => !isDeepStrictEqual(await listNeeded(), needed);
    return { workspace: { ...workspace, env }, isStale, dispose };
  } catch (error) {
    dispose();
    throw error;
  }
}
