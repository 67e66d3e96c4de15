import { expect, test } from "vitest";
import * as z from "zod/mini";
import stored from "./fixtures/report-v1.json" with { type: "json" };
import { mergeReports } from "./merge.ts";
import { mutationReportSchema } from "./report.ts";
import { summariseMutation } from "./summary.ts";

const report = z.parse(mutationReportSchema, stored);

test("a stored report gives its survivor's lines and tests", () => {
  expect(summariseMutation(report).shown).toEqual([
    {
      file: "adult.py",
      line: 2,
      original: "    return age >= 18",
      mutated: "    return age > 18",
      isCovered: true,
      tests: [{ file: "test_adult.py", name: "test_grown" }],
    },
  ]);
});

test("one survivor is shown for a line and seven for a file, and all are counted", () => {
  const mutants = Array.from({ length: 20 }, (_, index) => {
    const start = { line: Math.floor(index / 2) + 1, column: 1 };
    const mutatorName = index % 2 ? "EqualityOperator" : "NumberLiteral";
    return {
      mutatorName,
      location: { start, end: start },
      replacement: mutatorName,
      status: "Survived",
    };
  });
  const { shown, survivors } = summariseMutation({
    ...report,
    files: { a: { source: "\n".repeat(10), mutants } },
  });
  expect(survivors).toBe(20);
  expect(shown.map(({ line, mutated }) => `${line} ${mutated}`)).toEqual(
    [1, 2, 3, 4, 5, 6, 7].map((line) => `${line} EqualityOperator`),
  );
});

test("reports of different trees, or of the same shard, do not merge", () => {
  const other = {
    ...report,
    config: { ...report.config, tree: "0", shard: { index: 2, count: 2 } },
  };
  expect(() => mergeReports([report, other])).toThrow("different trees");
  expect(() => mergeReports([report, report])).toThrow("overlap");
});
