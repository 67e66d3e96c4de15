import { availableParallelism, cpus } from "node:os";
import { type Check, canRunSealed, type TestOptions } from "@agent-hooks/gates";
import type { PartedChange } from "../context.ts";
import { runVariant, type Variant, type VariantResult } from "./run-variant.ts";

/** Tests that run beside other suites, since they are sealed off from them. */
export interface SealedRun {
  ended: Promise<unknown>;
  /**
   * Its results, if it has begun, needed nothing outside its checkout, and ends about as soon as a
   * suite of `liveMs` would. The seal may still be why a test failed or skipped itself.
   */
  take(liveMs: number): Promise<VariantResult[] | undefined>;
  stop(): void;
}

const SLACK_MS = 3000;
const WATCH_MS = 2000;
/** In cores. With less to spare, a run in turn ends sooner. */
const LEAST_SPARE = 0.4;

/** Where nothing of the agent's is trusted, no checkout lies open while its tests run. */
export async function maySeal(
  { freshCaches, plan }: PartedChange,
  checks: Check[],
): Promise<boolean> {
  return !freshCaches && availableParallelism() > 1 && canRunSealed(plan, checks);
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

  async function take(liveMs: number): Promise<VariantResult[] | undefined> {
    if (isWaiting) {
      stop();
      return undefined;
    }
    const patience = setTimeout(stop, SLACK_MS + 2 * liveMs);
    const watch = onStarving(stop);
    const results = await ended;
    clearTimeout(patience);
    clearInterval(watch);
    if (!results || stopping.signal.aborted || results.some(({ status }) => status === "error"))
      return undefined;
    const stale = await Promise.all(
      results.map(({ files }) => change.scratch.wasSealedTooSoon(files)),
    );
    return stale.includes(true) ? undefined : results;
  }
  return { ended, take, stop };
}

/** A sealed run gets only the time that other programs leave. */
function onStarving(stop: () => void): NodeJS.Timeout {
  const spareMs = (): number => cpus().reduce((sum, { times }) => sum + times.idle + times.nice, 0);
  let before = spareMs();
  return setInterval(() => {
    const now = spareMs();
    if (now - before < WATCH_MS * LEAST_SPARE) stop();
    before = now;
  }, WATCH_MS);
}
