import { temporaryFolder } from "@agent-hooks/testkit";
import { expect, test } from "vitest";
import { checkOf } from "../testing/sample.ts";
import { noteTimings, readTimings } from "./timings.ts";

test.each(["passed", "failed"])("a retry does not make a %s suite seem twice as long", (status) => {
  const repository = { storeDir: temporaryFolder() };
  noteTimings(repository, [checkOf({ id: "tests", status, suiteMs: 60, durationMs: 120 })]);
  expect(readTimings(repository)).toEqual({ tests: { ms: 60 } });
});

test.each([
  [70, 70],
  [20, 50],
  [130, 100],
])("a suite of %i ms that took 100 beside other runs is kept as %i", (before, kept) => {
  const repository = { storeDir: temporaryFolder() };
  noteTimings(repository, [checkOf({ id: "tests", suiteMs: before })]);
  noteTimings(repository, [checkOf({ id: "tests", suiteMs: 100 })], true);
  expect(readTimings(repository)).toEqual({ tests: { ms: kept } });
});
