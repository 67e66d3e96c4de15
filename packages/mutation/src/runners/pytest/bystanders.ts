import type { RecordedTest } from "../../embedded/messages.ts";
import { type Survey, totalMs } from "../runner.ts";

/** Several times as long as it takes to show that a test can be left out. */
const SLOW_MS = 15;
const OBJECTS_NOTED_PER_MS = 100;
const MOST_OBJECTS = 200_000;

/** They have passed in an untouched process, and left it so. The lanes share their tests' records. */
const known = new WeakSet<RecordedTest>();

/** The slow ones among tests that do not reach a mutant. bystanders.py says when they are left out. */
export function bystandersAmong(others: RecordedTest[]): RecordedTest[] | undefined {
  return others.some(isSlow) ? others.filter(isSlow) : undefined;
}

/** How to note the state of a process. */
export interface PictureOrder {
  mostObjects: number;
  lateImports: string[];
}

/** It may take as long as the slow tests do, once. */
export function pictureOrderFor({ files, lateImports = [] }: Survey): PictureOrder {
  const slowMs = totalMs(files.flatMap(({ tests }) => tests.filter(isSlow)));
  return { mostObjects: Math.min(slowMs * OBJECTS_NOTED_PER_MS, MOST_OBJECTS), lateImports };
}

export function describeBystanders(tests: RecordedTest[]): { known: string[]; new: string[] } {
  const ids = (isKnown: boolean): string[] =>
    tests.filter((test) => known.has(test) === isKnown).map(({ id }) => id);
  return { known: ids(true), new: ids(false) };
}

export function learnBystanders(tests: RecordedTest[], found: string[]): void {
  for (const test of tests) if (found.includes(test.id)) known.add(test);
}

function isSlow({ ms }: RecordedTest): boolean {
  return ms >= SLOW_MS;
}
