import { availableParallelism, loadavg } from "node:os";
import type { Survey } from "../runners/runner.ts";

const MOST_LANES = 8;
/** A further lane must have this many times its own start-up of work ahead of it. */
const WORK_PER_START = 2;
const CHECKOUT_MS = 200;

/** Decides when a run takes on a further lane. */
export class Pace {
  readonly #since = performance.now();
  readonly #total: number;
  readonly #startMs: number;
  readonly #most: number;

  constructor(total: number, survey: Survey, workers: number | undefined) {
    this.#total = total;
    this.#startMs = survey.startMs + CHECKOUT_MS;
    this.#most = workers ?? safeLanes(survey);
  }

  /** `open` lanes are left from an earlier run, or at work in this one. */
  wantsLane(left: number, working: number, open: number): boolean {
    if (left < 2 || working >= this.#most) return false;
    if (working < open) return true;
    const done = this.#total - left;
    const elapsed = performance.now() - this.#since;
    const isSteady = done >= 10 || elapsed > this.#startMs;
    return isSteady && (elapsed / done) * left > this.#startMs * WORK_PER_START;
  }
}

function safeLanes({ files }: Survey): number {
  // Two runs of a test that uses a port, or a file outside its sandbox, would fail each other.
  if (files.some(({ effects }) => effects === "shared")) return 1;
  const cores = availableParallelism();
  const isOverloaded = (loadavg()[0] ?? 0) > cores * 2;
  return isOverloaded ? 1 : Math.min(cores, MOST_LANES);
}
