import path from "node:path";
import type { ProcessResult } from "@agent-hooks/exec";
import type { MeasuredCoverage } from "../../../coverage/judge.ts";
import { type MeasuredFiles, measureLcov, readLcov } from "../../../coverage/lcov.ts";
import { readText, writeFiles } from "../../../files/disk.ts";
import { type Flags, takeFlags } from "../../../tests/arguments.ts";
import { type EventOf, Report, type RunRequest } from "../../../tests/report.ts";
import { scrubbedEnv, type TestRunner } from "../../../tests/runner.ts";
import { CheckError } from "../../../tools/check-error.ts";
import type { Job } from "../../../tools/job.ts";
import type { Env } from "../../../tools/toolbox.ts";
import { isJavaScript } from "../files.ts";
import { NodeTools } from "../installed.ts";
import { findLeak } from "../scratch/leaks.ts";
import { buildAdvice } from "../scratch/stale-builds.ts";
import { javascriptDependants } from "./related.ts";

export const NAME_FILTER: Flags = { valued: /^(-t|--testNamePattern)$/ };
/** A command line has only so much room. */
const LONGEST_FILTER = 8000;

/** What all runners of JavaScript have in common. */
export const IN_NODE: Omit<TestRunner, "run" | "command"> = {
  isCode: (file) => isJavaScript(file) || /\.(vue|svelte)$/.test(file),
  relatedTests: (job, changed) => javascriptDependants(job.options.files, changed),
  findLeak,
  orderOf: (_job, report) => report.last("files-apart")?.kind,
  explain: (job, event, message) => message + inPackage(event) + buildAdvice(job, message),
};

/** Writes the request and the scripts that read it. Returns the variables for the run. */
export function prepareRun(job: Job, request: RunRequest, scripts: Record<string, string>): Env {
  const folder = path.dirname(request.report);
  writeFiles(folder, { ...scripts, "request.json": JSON.stringify(request) });
  return {
    ...scrubbedEnv(job),
    AGENT_HOOKS_TEST_REQUEST: path.join(folder, "request.json"),
    AGENT_HOOKS_TOOL_VERSION: new NodeTools(job.tools).package(job.check.tool)?.version,
    AGENT_HOOKS_IN_TEST_FILE: undefined,
  };
}

/** Some versions exit without a word to their reporters when they find no test file. */
export function reportOf(request: RunRequest, result: ProcessResult): Report {
  const report = Report.read(request.report);
  const foundNone = linesOf(result, /^(No tests? (?:files )?found)/gm).length > 0;
  const isSilent = report.all("test").length + report.all("error").length === 0;
  return foundNone && isSilent ? new Report([{ kind: "end", unfinished: 0 }]) : report;
}

/** The first group of each match of `pattern` in what a tool printed. */
export function linesOf({ stdout, stderr }: ProcessResult, pattern: RegExp): string[] {
  return [...new Set([...`${stdout}\n${stderr}`.matchAll(pattern)].map(([, line = ""]) => line))];
}

/** Reads the lcov.info in `folder`. The scope's paths are absolute. */
export function measureFolder(
  job: Job,
  folder: string,
  scope: MeasuredFiles | undefined,
  shortfalls: string[],
): Promise<MeasuredCoverage> {
  const text = readText(path.join(folder, "lcov.info"));
  if (text === undefined || scope === undefined) {
    throw new CheckError("no-proof", `${job.check.tool} wrote no coverage report.`);
  }
  const files = scope.files.map((file) => job.repoPath(file));
  const report = readLcov(text, (file) => job.repoPath(file));
  return measureLcov(job, report, { files, scoped: scope.scoped }, shortfalls);
}

/** A package that a runner cannot parse is placed at its import, where nothing is wrong. */
function inPackage({ message = "", frames = [] }: EventOf<"error">): string {
  const file = /.*(node_modules[\\/].*)/.exec(frames[0]?.file ?? "")?.[1];
  const isOfSyntax = /^SyntaxError: (Unexpected token '?(ex|im)port|Cannot use import)/.test(
    message,
  );
  return file && isOfSyntax ? ` (in ${file})` : "";
}

/** A pattern for the name filter of a JavaScript runner. */
export function namePattern(names: (string | undefined)[]): string {
  return names.map((name) => (name ?? "").replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|");
}

/** The arguments of jest or vitest, narrowed to the titles of the tests that are named. */
export function withTitleFilter(args: string[], { named }: RunRequest): string[] {
  // A second filter would replace the project's own.
  if (!named || takeFlags(args, NAME_FILTER).taken.length > 0) return args;
  const titles = new Set(named.map((id) => id.replace(/^.*(::| > )| #\d+$/gs, "")));
  // A title as it is written may have places for the values of a table.
  const patterns = [...titles].map((title) =>
    title
      .split(/%\S|\$\{.*?\}|\$[\w.#]+/)
      .map((part) => namePattern([part]))
      .join(".*"),
  );
  const filter = `--testNamePattern=(${patterns.join("|")})$`;
  return filter.length > LONGEST_FILTER ? args : [...args, filter];
}
