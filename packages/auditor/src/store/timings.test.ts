import { temporaryFolder } from "@agent-hooks/testkit";
import { expect, test } from "vitest";
import { checkOf } from "../testing/sample.ts";
import { noteTimings, readTimings } from "./timings.ts";

test.each(["passed", "failed"])("a retry does not make a %s suite seem twice as long", (status) => {
  const repository = { storeDir: temporaryFolder() };
  noteTimings(repository, [checkOf({ id: "tests", status, suiteMs: 60, durationMs: 120 })]);
  expect(readTimings(repository)).toEqual({ tests: { ms: 60 } });
});
