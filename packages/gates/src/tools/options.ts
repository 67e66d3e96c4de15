import type { LineRange, TreeReader } from "@agent-hooks/snapshot";
import type { Check } from "../plan.ts";
import type { CheckResult } from "../results.ts";

export interface Workspace {
  /** The folder that holds the files to check. */
  root: string;
  /** Where the tools are installed, when `root` is a scratch checkout: the live tree. */
  toolRoot?: string;
  env?: Record<string, string | undefined>;
}

export type GateProgress =
  { kind: "started"; check: Check } | { kind: "finished"; result: CheckResult };

export interface RunOptions {
  workspace: Workspace;
  /** The tree that `workspace.root` holds. */
  files: TreeReader;
  /** The changed files, with their changed lines. Without it, the whole project is judged. */
  changes?: Map<string, LineRange[]>;
  /** Runs formatters in write mode and applies safe lint fixes, before the checks. */
  fix?: boolean;
  /**
   * Tools get no cache from an earlier audit, since whoever did the work could have written it.
   * This folder starts empty and lasts for one audit, whose runs may share their caches in it.
   */
  freshCaches?: string;
  /** Leaves secrets in the results, for a caller that compares them first and then masks them. */
  unmasked?: boolean;
  /**
   * For a scratch checkout: tools are sealed off from all else that runs. A check that cannot be,
   * or that needs anything outside the checkout, gives an error.
   */
  sealed?: boolean;
  signal?: AbortSignal;
  /** Epoch milliseconds. */
  deadline?: number;
  onProgress?: (event: GateProgress) => void;
  tests?: TestOptions;
}

/** How the test adapters depart from a plain run of the whole suite. */
export interface TestOptions {
  /**
   * Runs only the files that hold these tests: ids, or test files relative to the root. Those that
   * the tree lacks are left out. The result is `partial`, and coverage is skipped.
   */
  only?: string[];
  /**
   * With ids in `only`, which need not name a test's suites: a runner that can leaves out the tests
   * of other titles.
   */
  namedAlone?: boolean;
  /**
   * Runs only the tests related to `changes`. The result is `partial`, as with `only`. With
   * `if-few`, the whole suite runs instead if they are most of it, which saves running them twice.
   */
  related?: boolean | "if-few";
  /** Tries failed tests once more. One that then passes, in its place in the suite, is `flaky`. */
  retry?: boolean;
  /** `false` skips the coverage gate, and the cost of measuring. */
  coverage?: boolean;
  /** Adds tests that must fail, to expose a patched runner. See `CheckResult.canary`. */
  canary?: boolean;
}
