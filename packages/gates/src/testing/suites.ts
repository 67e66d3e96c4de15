import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import type { CheckResult } from "../results.ts";
import { runGates } from "./gates.ts";

interface SuiteRun {
  tests: CheckResult;
  coverage: CheckResult;
  /** The files that the run made or changed, ignored ones included. */
  written: string[];
}

/** Runs the tests and coverage gates of a project that has one check of each, with the canary. */
export async function runSuite(
  root: string,
  options: Parameters<typeof runGates>[2] = {},
): Promise<SuiteRun> {
  const before = contentsOf(root);
  const tests = { canary: true, ...options.tests };
  const { gates } = await runGates(root, ["tests", "coverage"], { ...options, tests });
  const resultOf = (name: string) => (gates[name]?.checks[0] ?? gates[name]) as CheckResult;
  const written = [...contentsOf(root)].filter(([file, hash]) => before.get(file) !== hash);
  return {
    tests: resultOf("tests"),
    coverage: resultOf("coverage"),
    written: written.map(([file]) => path.relative(root, file)),
  };
}

/** A hash of each file and the target of each link, outside `.git`. */
export function contentsOf(folder: string): Map<string, string> {
  const entries = fs.readdirSync(folder, { withFileTypes: true });
  return new Map(
    entries.flatMap((entry): [string, string][] => {
      const file = path.join(folder, entry.name);
      if (entry.isDirectory()) return entry.name === ".git" ? [] : [...contentsOf(file)];
      if (entry.isSymbolicLink()) return [[file, fs.readlinkSync(file)]];
      return [[file, createHash("sha1").update(fs.readFileSync(file)).digest("hex")]];
    }),
  );
}
