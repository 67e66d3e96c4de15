import path from "node:path";

const TEST_NAMES = [
  /(^|[._-])(test|spec)(-d)?\.[cm]?[jt]sx?$/,
  /^test-.*\.[cm]?[jt]s$/,
  /^(test_.*|.*_test|tests?)\.py$/,
];
const TEST_FOLDER = /(^|\/)(tests?|specs?|e2e|cypress|fixtures|__(tests|mocks|fixtures)__)\//;

/** Named as test runners expect a file of tests to be. */
export function hasTestName(file: string): boolean {
  return TEST_NAMES.some((pattern) => pattern.test(path.posix.basename(file)));
}

/** Tests, or their helpers and fixtures. */
export function belongsToTests(file: string): boolean {
  return hasTestName(file) || TEST_FOLDER.test(file);
}
