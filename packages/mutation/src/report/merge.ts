import { RepositoryError } from "@agent-hooks/snapshot";
import type { MutationReport } from "./report.ts";

/** Joins the reports of a sharded run. A missing shard makes the result partial. */
export function mergeReports(reports: [MutationReport, ...MutationReport[]]): MutationReport {
  const [first] = reports;
  const missing = missingShards(reports);
  const all = <Item>(pick: (report: MutationReport) => Item[]): Item[] => [
    ...new Set(reports.flatMap(pick)),
  ];

  const files: MutationReport["files"] = {};
  for (const [path, file] of all((report) => Object.entries(report.files))) {
    const mutants = [...(files[path]?.mutants ?? []), ...file.mutants];
    files[path] = {
      ...file,
      mutants: mutants.sort((one, other) => Number(one.id) - Number(other.id)),
    };
  }
  const testFiles: MutationReport["testFiles"] = {};
  for (const [path, { tests }] of all((report) => Object.entries(report.testFiles))) {
    const joined = [...(testFiles[path]?.tests ?? []), ...tests];
    testFiles[path] = { tests: [...new Map(joined.map((test) => [test.id, test])).values()] };
  }
  const config = {
    version: first.config.version,
    tree: first.config.tree,
    partial: missing.length > 0 || reports.some((report) => report.config.partial),
    problems: [
      ...all((report) => report.config.problems),
      ...missing.map((shard) => `The report of shard ${shard} is missing.`),
    ],
    notes: all((report) => report.config.notes),
    cached: reports.reduce((sum, report) => sum + report.config.cached, 0),
    durationMs: Math.max(...reports.map((report) => report.config.durationMs)),
  };
  return { ...first, config, files, testFiles };
}

/** Throws a `RepositoryError` unless the reports are different shards of one run. */
function missingShards(reports: MutationReport[]): string[] {
  const shards = reports.map(({ config }) => config.shard ?? { index: 1, count: 1 });
  const count = shards[0]?.count ?? 1;
  const indexes = new Set(shards.map(({ index }) => index));
  if (new Set(reports.map(({ config }) => config.tree)).size > 1) {
    throw new RepositoryError(
      "The reports are of different trees. Run every shard on the same files.",
    );
  }
  if (indexes.size < shards.length || shards.some((shard) => shard.count !== count)) {
    throw new RepositoryError("The reports overlap. Give each shard of one --shard I/N run once.");
  }
  return Array.from({ length: count }, (_, index) => index + 1)
    .filter((index) => !indexes.has(index))
    .map((index) => `${index}/${count}`);
}
