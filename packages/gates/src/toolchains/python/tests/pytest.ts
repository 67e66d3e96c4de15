import fs from "node:fs";
import {
  expandGlobs,
  flagText,
  takeFlags,
  withoutFlags,
  withoutPaths,
} from "../../../tests/arguments.ts";
import { detectTests } from "../../../tests/detect-tests.ts";
import { runTests } from "../../../tests/run-tests.ts";
import type { TestRunner } from "../../../tests/runner.ts";
import { argsOfCallTo, chooseCalls } from "../../../tests/test-scripts.ts";
import type { Detection, ToolAdapter, ToolSettings } from "../../../tools/adapter.ts";
import { CheckError } from "../../../tools/check-error.ts";
import { dependsOn, hasSettings } from "../../../tools/declared.ts";
import type { Job } from "../../../tools/job.ts";
import type { ProjectFacts } from "../../../tools/project-facts.ts";
import type { Program } from "../../../tools/toolbox.ts";
import { addDistribution } from "../advice.ts";
import { PythonTools } from "../installed.ts";
import {
  COVERAGE_FLAGS,
  COVERAGE_SETTINGS,
  coverageEvidence,
  coverageSigns,
} from "./coverage-settings.ts";
import { pytestDefaults } from "./pytest-defaults.ts";
import { IN_PYTHON, PYTHON_TESTS, runPython } from "./run-python.ts";
import { pythonTestFiles, testStyle } from "./test-style.ts";

const OWN_SETTINGS = {
  files: ["{,.}pytest.{ini,toml}", "conftest.py"],
  keys: {
    "pyproject.toml": ["tool.pytest"],
    "setup.cfg": ["tool:pytest"],
    "tox.ini": ["pytest"],
  },
} satisfies ToolSettings;

/** The plugin switches these off too, but a command that we print runs without it. */
const WRITES = /^--(basetemp|junit-?xml|html)$/;
const NEEDS_VALUE = /^(-[kmn]|--(numprocesses|timeout|durations|maxfail|ds))$/;

const runner: TestRunner = {
  ...IN_PYTHON,
  canaryMeetsHooks: true,
  async run(job, request, folder) {
    const args = expandGlobs(job, ownArgs(job));
    const [python, fallback] = interpreters(job);
    return runPython(job, { python, args }, request, folder).catch((error: unknown) => {
      const isMissing = error instanceof CheckError && error.cause === "missing-tool";
      if (!isMissing || !fallback) throw error;
      fs.rmSync(request.report);
      return runPython(job, { python: fallback, args }, request, folder);
    });
  },
  command(job, tests, coverage) {
    const [python] = interpreters(job);
    if (coverage) {
      const { taken } = takeFlags(job.check.args, { valued: /^--cov(-config|-fail-under)?$/ });
      const args = [...ownArgs(job), ...taken.map(flagText)];
      const measure = args.some((arg) => /^--cov(=|$)/.test(arg)) ? [] : ["--cov"];
      return job.commandLine(python, [
        "-m",
        "pytest",
        ...args,
        ...measure,
        "--cov-report=term-missing",
      ]);
    }
    const ids = tests.map(({ file, selector }) => `${file}::${selector}`);
    const args = ids.length > 0 ? [...withoutPaths(job, ownArgs(job)), ...ids] : ownArgs(job);
    return job.commandLine(python, ["-m", "pytest", ...args]);
  },
};

export const pytest: ToolAdapter = {
  ...PYTHON_TESTS,
  tool: "pytest",
  packageName: "pytest",
  nameInCi: /^py\.?test$/,
  coverageAdvice: (project) => addDistribution("pytest-cov", project),
  cost: 10,
  runsByName: true,
  locate: (tools) => new PythonTools(tools).command("pytest"),
  settings: {
    files: OWN_SETTINGS.files,
    otherFiles: COVERAGE_SETTINGS.files,
    keys: {
      "pyproject.toml": ["tool.pytest", "tool.coverage"],
      "setup.cfg": ["tool:pytest", "coverage:*"],
      "tox.ini": ["pytest", "coverage:*"],
    },
  },
  async detect(project, gate, wanted) {
    return detectTests(gate, {
      calls: chooseCalls(
        project,
        { argsOf: argsOfCallTo("pytest", "py.test"), defaults: await pytestDefaults(project) },
        coverageSigns(project),
      ),
      evidence: await evidenceIn(project),
      coverage: await coverageEvidence(project, wanted || (await addsCoverageOption(project))),
    });
  },
  run: (job) => runTests(job, runner),
  plainArgs: ownArgs,
};

/** The project's environment may import a pytest that it has no script for. PATH's comes second. */
function interpreters({ tools }: Job): [Program, Program?] {
  const own = new PythonTools(tools).interpreter();
  if (own.onPath) return [new PythonTools(tools).interpreter("pytest")];
  try {
    const found = new PythonTools(tools).interpreter("pytest");
    return found.onPath ? [own, found] : [found];
  } catch {
    return [own];
  }
}

function ownArgs(job: Job): string[] {
  const args = withoutFlags(withoutFlags(job.check.args, COVERAGE_FLAGS), { valued: WRITES });
  // A value that only a shell could have given is not among a check's arguments.
  const hasValue = (index: number): boolean => !(args[index + 1] ?? "-").startsWith("-");
  return args.filter((arg, index) => !NEEDS_VALUE.test(arg) || hasValue(index));
}

async function evidenceIn(project: ProjectFacts): Promise<Detection["evidence"] | undefined> {
  if (await hasSettings(project, OWN_SETTINGS)) return "config";
  const isDependency = [...project.dependencies].some((name) => /^pytest(-|$)/.test(name));
  if (isDependency) return "dependency";
  if (pythonTestFiles(project).length === 0) return undefined;
  if (dependsOn(project, "pytest")) return "dependency";
  return (await testStyle(project)) === "pytest" ? "likely" : undefined;
}

async function addsCoverageOption(project: ProjectFacts): Promise<boolean> {
  const names = [
    "pytest.ini",
    ".pytest.ini",
    "pytest.toml",
    "pyproject.toml",
    "setup.cfg",
    "tox.ini",
  ];
  const texts = await Promise.all(names.map((name) => project.read(name)));
  return texts.some((text) => /^[^#;\n]*--cov\b/m.test(text ?? ""));
}
