import {
  type GatePlan,
  type GateResult,
  runChecks,
  selectChecks,
  summariseGates,
} from "@agent-hooks/gates";
import { loadConfig, type Repository, run, withProgress, withSurvey } from "agent-hooks/setup";

/** A long suite is not worth the wait here: it is reported as not checked. */
export const HEALTH_BUDGET_SECONDS = 60;

export interface Health {
  plan: GatePlan;
  results: GateResult[];
}

/** Runs the gates on the whole project, in check mode. */
export function checkHealth(repository: Repository, signal: AbortSignal): Promise<Health> {
  const { root } = repository;
  return withSurvey(repository, loadConfig(root), async ({ files, gates }) => {
    const { checks } = selectChecks(gates, undefined);
    const deadline = Date.now() + HEALTH_BUDGET_SECONDS * 1000;
    const results = await withProgress((onProgress) =>
      runChecks(gates, checks, { workspace: { root }, files, deadline, signal, onProgress }),
    );
    return { plan: gates, results: summariseGates(gates, results) };
  });
}

/** Those of the files that git's ignore rules would keep out of a commit. */
export async function ignoredAmong({ root }: Repository, names: string[]): Promise<string[]> {
  const input = names.map((name) => `${name}\0`).join("");
  const { stdout } = await run("git", ["check-ignore", "-z", "--stdin"], { cwd: root, input });
  return stdout.split("\0").filter(Boolean);
}
