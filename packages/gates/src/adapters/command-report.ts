import fs from "node:fs";
import path from "node:path";
import { judgeLcov } from "../coverage/lcov.ts";
import type { Job } from "../engine/job.ts";
import { countTests, unproven } from "../tests/judge.ts";
import { readJUnit } from "../tests/junit.ts";
import type { Outcome } from "./adapter.ts";
import { readSarif } from "./sarif.ts";
import { count } from "./shared/outcomes.ts";

const LARGEST_REPORT_BYTES = 64 * 1024 * 1024;

/** The report that a command is about to write. */
export interface WatchedReport {
  gate: string;
  name: string;
  file: string;
  /** One left by an earlier run says nothing about this tree. */
  isFresh(): boolean;
  /** An audit leaves nothing behind, and removes nothing that was there. */
  removeIfNew(): void;
}

export function watchReport(job: Job, gate: string): WatchedReport | undefined {
  const name = job.settings(gate).report;
  if (name === undefined) return undefined;
  const file = path.resolve(job.cwd, name);
  const stat = (): fs.BigIntStats | undefined =>
    fs.statSync(file, { bigint: true, throwIfNoEntry: false });
  const before = stat();
  return {
    gate,
    name,
    file,
    isFresh() {
      const now = stat();
      return now?.isFile() === true && (now.mtimeNs !== before?.mtimeNs || now.ino !== before.ino);
    },
    removeIfNew() {
      if (!before && stat()?.isFile()) fs.rmSync(file);
    },
  };
}

/** A pass needs both a zero exit and a fresh report that agrees. */
export async function judgeReport(
  job: Job,
  report: WatchedReport,
  byExit: Outcome,
): Promise<Outcome> {
  const { gate } = report;
  const byReport = await readReport(job, report);
  if (byExit.status === "passed" || byReport.status === "failed") return byReport;
  // Where one command serves tests and coverage, a failed test says nothing against the coverage.
  if (job.checks.length > 1 && gate === "coverage") return byReport;
  return { ...byReport, ...byExit, cause: undefined };
}

async function readReport(job: Job, { name, file, isFresh }: WatchedReport): Promise<Outcome> {
  if (!isFresh()) return unproven(`The command did not write its report, ${name}.`);
  if (fs.statSync(file).size > LARGEST_REPORT_BYTES) return unproven(`${name} is over 64 MiB.`);
  const text = fs.readFileSync(file, "utf8").trim();
  if (/^SF:/m.test(text) && text.endsWith("end_of_record")) return judgeLcov(job, text);
  const outcome = text.startsWith("<") ? fromJUnit(job, text) : fromSarif(job, text);
  return outcome ?? unproven(`${name} is not a JUnit, LCOV or SARIF report of a finished run.`);
}

function fromSarif(job: Job, text: string): Outcome | undefined {
  const findings = readSarif(text, (file) => job.repoPath(file));
  if (!findings) return undefined;
  const status = findings.length > 0 ? "failed" : "passed";
  return { status, summary: count(findings.length, "finding"), findings };
}

function fromJUnit(job: Job, text: string): Outcome | undefined {
  const report = readJUnit(text, (file) => job.repoPath(file));
  if (!report) return undefined;
  const summary = countTests(report.tests);
  if (report.findings.length > 0) return { status: "failed", summary, ...report };
  if (report.tests.some(({ status }) => status === "passed"))
    return { status: "passed", summary, ...report };
  return { ...unproven("No test in the report passed, which proves nothing."), ...report };
}
