import type { GatesPolicy } from "@agent-hooks/gates";
import type { Target } from "./plan/targets.ts";
import type { MutationPolicy } from "./policy.ts";

export interface MutationOptions {
  /** Any folder of the repository. */
  cwd: string;
  /** What the working tree is compared with. Default: `HEAD`. */
  base?: string;
  /** What to mutate in place of the changed lines. */
  targets?: Target[];
  /** Mutate all of each changed file. */
  wholeFiles?: boolean;
  /** Test one part of the mutants. `index` counts from 1. */
  shard?: { index: number; count: number };
  /** Seconds after which the mutants not yet tested are left `Pending`. */
  budget?: number;
  /** `false` neither reads nor keeps earlier results. */
  cache?: boolean;
  /** The config file's `mutation` key. */
  policy?: MutationPolicy;
  /** The config file's `gates` key, which says how the tests are run. */
  gates?: GatesPolicy;
  /** Ends the run as a spent budget does. */
  signal?: AbortSignal;
  onProgress?(progress: MutationProgress): void;
  /** Told of a note about the tests when it arises, such as why they are slow. The report repeats it. */
  onNote?(note: string): void;
}

export interface MutationProgress {
  /** `control`: the tests are running without a mutant. */
  stage: "control" | "mutants";
  done: number;
  total: number;
  survivors: number;
}
