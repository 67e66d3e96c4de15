import path from "node:path";
import type { ToolAdapter } from "../../adapters/adapter.ts";
import { callsOf } from "../../detect/declared.ts";
import type { ProjectFacts } from "../../detect/project-facts.ts";
import type { Job } from "../../engine/job.ts";
import { projectPaths, withoutFlags } from "../arguments.ts";
import { detectTests } from "../detect-tests.ts";
import { Report } from "../report.ts";
import { runTests } from "../run-tests.ts";
import type { TestRunner } from "../runner.ts";
import { chooseCalls, dependsOn } from "../test-scripts.ts";
import {
  COVERAGE_FLAGS,
  COVERAGE_SETTINGS,
  coverageCommand,
  coverageEvidence,
  coverageSigns,
} from "./coverage-settings.ts";
import { isPython, relatedPythonTests, runPython } from "./run-python.ts";

const runner: TestRunner = {
  isCode: isPython,
  relatedTests: relatedPythonTests,
  async run(job, request, folder) {
    const safe = withoutFlags(ownArgs(job), { bare: /^--(pdb|failfast|keepdb)$/ });
    // Worker processes go unmeasured, and without tblib they cannot report a failure.
    const mayFork = !request.coverage && job.tools.pythonPackage("tblib") !== undefined;
    const args = mayFork ? safe : withoutFlags(safe, { valued: /^--parallel$/ });
    const call = { python: job.program(), args: [...entry(job), ...args, "--noinput"] };
    const attempt = await runPython(job, call, request, folder);
    // Django prints this itself, and exits before the first test.
    const message = /^SystemCheckError: .*/ms.exec(attempt.process.stderr)?.[0];
    if (message === undefined || attempt.report.last("end")) return attempt;
    return { ...attempt, report: new Report([{ kind: "error", stage: "load", message }]) };
  },
  command(job, tests, coverage) {
    const filters = tests.flatMap(({ selector = "" }) => ["-k", selector]);
    const args = [...entry(job), ...ownArgs(job), ...filters];
    return coverage ? coverageCommand(job, args) : job.commandLine(job.program(), args);
  },
};

export const django: ToolAdapter = {
  tool: "django",
  gates: ["tests", "coverage"],
  language: "python",
  locate: (tools) => tools.python(),
  cost: 15,
  settings: {
    files: ["manage.py"],
    otherFiles: COVERAGE_SETTINGS.files,
    keys: COVERAGE_SETTINGS.keys,
  },
  async detect(project, gate, wanted) {
    const calls = callsOf(project, "manage.py", "python", "coverage").flatMap((call) => {
      const words = [call.program, ...call.args];
      const script = words.findIndex((word) => /(^|\/)manage\.py$/.test(word));
      if (script < 0 || words[script + 1] !== "test") return [];
      const launchers = [...call.launchers, call.program];
      return [{ ...call, launchers, args: words.slice(script + 2) }];
    });
    return detectTests(gate, {
      calls: chooseCalls(calls, coverageSigns(project)),
      evidence: (await isDjangoSite(project)) ? "dependency" : undefined,
      coverage: await coverageEvidence(project, wanted),
    });
  },
  run: (job) => runTests(job, runner),
  plainArgs: (job) => [...entry(job), ...ownArgs(job)],
};

/** With pytest-django, the tests are written for pytest, and Django's runner would miss some. */
async function isDjangoSite(project: ProjectFacts): Promise<boolean> {
  const script = findManagePy(project.ownPaths);
  if (script === undefined || dependsOn(project, "pytest-django")) return false;
  return /django/i.test((await project.read(script)) ?? "");
}

function findManagePy(paths: string[]): string | undefined {
  return ["manage.py", ...paths.filter((file) => /^[^/]+\/manage\.py$/.test(file))].find((file) =>
    paths.includes(file),
  );
}

/** Django discovers tests from the working folder, so a manage.py further down needs a label. */
function entry(job: Job): string[] {
  const script = findManagePy(projectPaths(job)) ?? "manage.py";
  const hasLabel = ownArgs(job).some((arg) => !arg.startsWith("-"));
  const folder = path.posix.dirname(script);
  return [script, "test", ...(folder === "." || hasLabel ? [] : [folder])];
}

function ownArgs(job: Job): string[] {
  return withoutFlags(job.check.args, COVERAGE_FLAGS);
}
