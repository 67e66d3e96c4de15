/** How the test adapters depart from a plain run of the whole suite. */
export interface TestOptions {
  /**
   * Runs only the files that hold these tests: ids, or test files relative to the root. Those that
   * the tree lacks are left out. The result is `partial`, and coverage is skipped.
   */
  only?: string[];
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
