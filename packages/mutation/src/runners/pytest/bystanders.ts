import type { RecordedTest } from "../../embedded/messages.ts";
import type { Survey } from "../runner.ts";

/** Several times as long as it takes to show that a test can be left out. */
const SLOW_MS = 15;

/** They have passed in an untouched process, and left it so. The lanes share their tests' records. */
const known = new WeakSet<RecordedTest>();

/**
 * The slow ones among the tests that do not reach a mutant; bystanders.py says when they are left
 * out. `undefined` if the suite has no slow test, for any mutant.
 */
export function bystandersAmong(
  others: RecordedTest[],
  { files }: Survey,
): RecordedTest[] | undefined {
  const isSlow = ({ ms }: RecordedTest): boolean => ms >= SLOW_MS;
  return files.some(({ tests }) => tests.some(isSlow)) ? others.filter(isSlow) : undefined;
}

export function describeBystanders(tests: RecordedTest[]): { known: string[]; new: string[] } {
  const ids = (isKnown: boolean): string[] =>
    tests.filter((test) => known.has(test) === isKnown).map(({ id }) => id);
  return { known: ids(true), new: ids(false) };
}

export function learnBystanders(tests: RecordedTest[], found: string[]): void {
  for (const test of tests) if (found.includes(test.id)) known.add(test);
}
