import path from "node:path";
import { hasTestName } from "@agent-hooks/languages";
import type { MeasuredCoverage } from "../../../coverage/judge.ts";
import { writeFiles } from "../../../files/disk.ts";
import { Report, type RunRequest } from "../../../tests/report.ts";
import { type RunnerOutput, scrubbedEnv, type TestRunner } from "../../../tests/runner.ts";
import { absolute } from "../../../tests/selection.ts";
import type { ToolAdapter } from "../../../tools/adapter.ts";
import { CheckError, MissingTool } from "../../../tools/check-error.ts";
import type { Job } from "../../../tools/job.ts";
import { keptByContent } from "../../../tools/kept-cache.ts";
import { isOwnFile } from "../../../tools/targets.ts";
import type { Program } from "../../../tools/toolbox.ts";
import { addDistribution } from "../advice.ts";
import { PythonTools } from "../installed.ts";
import { steerPythonImports } from "../scratch/steer-imports.ts";
import { coverageSettings } from "./coverage-settings.ts";
import canary from "./embedded/agent_hooks_canary.py?raw";
import coverage from "./embedded/agent_hooks_coverage.py?raw";
import pytestPlugin from "./embedded/agent_hooks_pytest.py?raw";
import reporting from "./embedded/agent_hooks_report.py?raw";
import launcher from "./embedded/agent_hooks_run.py?raw";
import unittestRecorder from "./embedded/agent_hooks_unittest.py?raw";
import { pythonDependants } from "./related.ts";

const MODULES = {
  "agent_hooks_canary.py": canary,
  "agent_hooks_coverage.py": coverage,
  "agent_hooks_pytest.py": pytestPlugin,
  "agent_hooks_report.py": reporting,
  "agent_hooks_run.py": launcher,
  "agent_hooks_unittest.py": unittestRecorder,
};

export interface PythonCall {
  python: Program;
  args: string[];
}

const isModule = (file: string): boolean => file.endsWith(".py");

/** What all runners of Python have in common. */
export const IN_PYTHON: Omit<TestRunner, "run" | "command"> = {
  isCode: isModule,
  orderOf: () => "as-listed",
  async relatedTests(job, changed) {
    const reached = await pythonDependants(job.options.files, changed);
    return reached.filter((file) => isModule(file) && hasTestName(file) && isOwnFile(job, file));
  },
};

/** For a runner that comes with Python or with the project. */
export const PYTHON_TESTS: Omit<ToolAdapter, "tool" | "cost" | "settings" | "detect" | "run"> = {
  gates: ["tests", "coverage"],
  language: "python",
  usualOrder: () => "as-listed",
  packageName: false,
  locate: (tools) => new PythonTools(tools).interpreter(),
  canMeasure: (tools) => new PythonTools(tools).version("coverage") !== undefined,
  coverageAdvice: (project) => addDistribution("coverage", project),
};

/** Runs the check's tool through our launcher, which lies outside the project. */
export async function runPython(
  job: Job,
  { python, args }: PythonCall,
  request: RunRequest,
  folder: string,
): Promise<RunnerOutput> {
  const measuring = request.coverage && {
    ...request.coverage,
    ...coverageSettings(job.check.args),
    folder: absolute(job, job.check.project),
  };
  writeFiles(folder, {
    ...MODULES,
    "request.json": JSON.stringify({ ...request, coverage: measuring }),
  });
  const inherited = job.check.env.PYTHONPATH ?? process.env.PYTHONPATH;
  const compiled = keptByContent(job, "python");
  const env = {
    ...scrubbedEnv(job),
    PYTHONPATH: await steerPythonImports(
      folder,
      job.options,
      job.plan.projects,
      inherited,
      compiled,
    ),
    PYTHONSAFEPATH: undefined,
    COVERAGE_FILE: path.join(folder, ".coverage"),
    HYPOTHESIS_STORAGE_DIRECTORY: path.join(folder, "hypothesis"),
  };
  const script = path.join(folder, "agent_hooks_run.py");
  const result = await job.exec(python, [script, job.check.tool, ...args], {
    env,
    writable: compiled ? [compiled] : [],
  });
  const report = Report.read(request.report);
  if (report.all("missing").some(({ tool }) => tool === job.check.tool)) {
    throw notInstalled(job.check.tool, python).addedBy(job.check.install);
  }
  return { process: result, report, measure: async () => measurementOf(job, report, python) };
}

function measurementOf(job: Job, report: Report, python: Program): MeasuredCoverage {
  if (report.last("missing")) throw notInstalled("coverage", python);
  const found = report.last("coverage");
  if (!found) {
    const why = report.last("coverage-error")?.message ?? "the run ended first";
    throw new CheckError("no-proof", `Coverage was not measured: ${why.replace(/\.$/, "")}.`);
  }
  const statements = Object.entries(found.statements);
  return {
    ...found,
    measured: found.measured.map((file) => job.repoPath(file)),
    statements: new Map(statements.map(([file, all]) => [job.repoPath(file), all])),
  };
}

function notInstalled(tool: string, python: Program): MissingTool {
  return new MissingTool(`${tool} is not installed for ${python.display}.`);
}
