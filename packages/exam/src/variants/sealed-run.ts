import { type Check, canRunSealed, type TestOptions } from "@agent-hooks/gates";
import type { PartedChange } from "../context.ts";
import { runVariant, type Variant, type VariantResult } from "./run-variant.ts";

/** Tests that run beside other suites, since they are sealed off from them. */
export interface SealedRun {
  ended: Promise<unknown>;
  /**
   * Its results, if it has begun, was not stopped, ends by `deadline` and needed nothing outside its checkout. The
   * seal may still be why a test failed or skipped itself.
   */
  take(deadline: number): Promise<VariantResult[] | undefined>;
  stop(): void;
}

/** Where nothing of the agent's is trusted, no checkout lies open while its tests run. */
export async function maySeal(
  { freshCaches, plan }: PartedChange,
  checks: Check[],
): Promise<boolean> {
  return !freshCaches && canRunSealed(plan, checks);
}

export function startSealed(
  change: PartedChange,
  variant: Variant,
  checks: Check[],
  tests: TestOptions,
  after?: Promise<unknown>,
): SealedRun {
  const stopping = new AbortController();
  const stop = (): void => stopping.abort();
  let isWaiting = after !== undefined;
  async function run(): Promise<VariantResult[] | undefined> {
    await after;
    isWaiting = false;
    if (!(await maySeal(change, checks)) || stopping.signal.aborted) return undefined;
    return runVariant(change, variant, checks, { ...tests, sealed: stopping.signal });
  }
  const ended = run().catch(() => undefined);

  async function take(deadline: number): Promise<VariantResult[] | undefined> {
    if (isWaiting) {
      stop();
      return undefined;
    }
    const patience = setTimeout(stop, deadline - Date.now());
    const results = await ended.finally(() => clearTimeout(patience));
    if (!results || stopping.signal.aborted || results.some(({ status }) => status === "error"))
      return undefined;
    const stale = await Promise.all(
      results.map(({ files }) => change.scratch.wasSealedTooSoon(files)),
    );
    return stale.includes(true) ? undefined : results;
  }
  return { ended, take, stop };
}
