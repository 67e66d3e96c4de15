import { createRequire } from "node:module";
import path from "node:path";
import { realPath } from "../../../files/disk.ts";
import {
  expandGlobs,
  type Flags,
  projectPaths,
  withoutFlags,
  withoutPaths,
} from "../../../tests/arguments.ts";
import { detectTests } from "../../../tests/detect-tests.ts";
import type { RunRequest } from "../../../tests/report.ts";
import { runTests } from "../../../tests/run-tests.ts";
import type { TestRunner } from "../../../tests/runner.ts";
import { argsOfCallTo, chooseCalls } from "../../../tests/test-scripts.ts";
import type { ToolAdapter, ToolSettings } from "../../../tools/adapter.ts";
import { hasSettings } from "../../../tools/declared.ts";
import type { Job } from "../../../tools/job.ts";
import type { ProjectFacts } from "../../../tools/project-facts.ts";
import { NodeTools } from "../installed.ts";
import filter from "./embedded/jest-filter.ts?cjs";
import reporter from "./embedded/jest-reporter.ts?cjs";
import fileRunner from "./embedded/jest-runner.ts?cjs";
import { withJestCache } from "./jest-cache.ts";
import { scopeOf } from "./jest-scope.ts";
import { listedProjects } from "./listed-projects.ts";
import {
  IN_NODE,
  linesOf,
  measureFolder,
  namePattern,
  prepareRun,
  reportOf,
  withTitleFilter,
} from "./run-javascript.ts";

const SETTINGS: ToolSettings = {
  files: ["jest.config.*", "jest{.,-}*.config.*"],
  otherFiles: ["babel.config.*", ".babelrc*", ".swcrc"],
  keys: { "package.json": ["jest", "babel"] },
};

const COVERAGE_FLAGS: Flags = {
  valued: /^--(collectCoverageFrom|coverage(Threshold|Provider|PathIgnorePatterns))$/,
  bare: /^--(coverage|collect-?[cC]overage)$/,
};

/** They write files, wait for a person, or run only a part. */
const UNSAFE_FLAGS: Flags = {
  valued:
    /^--(reporters|output-?File|testResultsProcessor|cache-?Directory|changedSince|coverage-?(Reporters|Directory))$/i,
  bare: /^(-[ubof]|--(no-)?(update-?Snapshot|watch(-?All|man)?|bail|ci|json|notify|coverage|collect-?Coverage|only(Changed|Failures)|lastCommit))$/i,
};

const SHORTFALL = /^Jest: (.*(?:threshold|Coverage data for).*)$/gm;

/** In a folder that jest does not compile with the project's own Babel settings. */
const FILE_RUNNER = "node_modules/runner.cjs";

/** Jest asks for the function itself, where a bundle has it as its default export. */
const asFunction = (bundle: string): string =>
  `${bundle}\nmodule.exports = module.exports.default;`;

const runner: TestRunner = {
  ...IN_NODE,
  canaryMeetsHooks: true,
  findsRelated: true,
  async run(job, request, folder) {
    const circus = await findCircus(job);
    const env = {
      ...prepareRun(job, request, {
        "reporter.cjs": asFunction(reporter),
        [FILE_RUNNER]: asFunction(fileRunner),
        "filter.cjs": asFunction(filter),
        "processor.cjs": "module.exports = (results) => results;",
      }),
      AGENT_HOOKS_JEST_RUNNER: circus,
    };
    const args = [
      ...withTitleFilter(expandGlobs(job, ownArgs(job)), request),
      ...safetyArgs(folder),
      ...(circus ? [`--testRunner=${path.join(folder, FILE_RUNNER)}`] : []),
      ...(request.coverage
        ? ["--coverage", "--coverageReporters=lcovonly", `--coverageDirectory=${folder}`]
        : ["--coverage=false"]),
      ...selectionArgs(request, folder),
    ];
    const result = await withJestCache(job, path.join(folder, "transformers.txt"), (cache) =>
      job.exec(job.program(), [`--cacheDirectory=${cache}`, ...args], { env }),
    );
    const shortfalls = linesOf(result, SHORTFALL);
    return {
      process: result,
      report: reportOf(request, result),
      shortfalls,
      measure: async () => measureFolder(job, folder, scopeOf(request, folder), shortfalls),
    };
  },
  command(job, tests, coverage) {
    const jest = job.program();
    if (coverage) return job.commandLine(jest, [...ownArgs(job), "--coverage"]);
    const args = withoutFlags(ownArgs(job), COVERAGE_FLAGS);
    if (tests.length === 0) return job.commandLine(jest, args);
    const files = new Set(tests.map((test) => test.file));
    const names = ["-t", namePattern(tests.map((test) => test.selector))];
    return job.commandLine(jest, [
      "--runTestsByPath",
      ...files,
      ...withoutPaths(job, args),
      ...names,
    ]);
  },
};

export const jest: ToolAdapter = {
  tool: "jest",
  coverageAdvice: () => "add --coverage to the test script",
  gates: ["tests", "coverage"],
  language: "javascript",
  usualOrder: () => "files-apart",
  runsByName: true,
  cost: 12,
  locate: (tools) => new NodeTools(tools).command("jest"),
  settings: SETTINGS,
  async detect(project, gate, wanted) {
    const config = await configText(project);
    const isDependency = project.dependencies.has("jest") ? "dependency" : undefined;
    return detectTests(gate, {
      calls: chooseCalls(project, { argsOf: argsOfCallTo("jest") }, { flags: COVERAGE_FLAGS }),
      evidence: (await hasSettings(project, SETTINGS)) ? "config" : isDependency,
      coverage:
        wanted ||
        /\b(coverageThreshold|collectCoverageFrom|collectCoverage"?:\s*true)/.test(config),
      covers: listedProjects(project, config),
    });
  },
  run: (job) => runTests(job, runner),
  plainArgs: (job) => withoutFlags(ownArgs(job), COVERAGE_FLAGS),
};

/** Without comments: the config that `jest --init` writes has every option in one. */
async function configText(project: Pick<ProjectFacts, "ownPaths" | "read">): Promise<string> {
  const files = project.ownPaths.filter((file) => /^(jest\.config\.\w+|package\.json)$/.test(file));
  const texts = await Promise.all(files.map((file) => project.read(file)));
  return texts.join("\n").replace(/^\s*\/\/.*/gm, "");
}

function ownArgs(job: Job): string[] {
  return withoutFlags(job.check.args, UNSAFE_FLAGS);
}

function safetyArgs(folder: string): string[] {
  return [
    ...["--ci", "--no-watchman", "--bail=0"],
    `--reporters=${path.join(folder, "reporter.cjs")}`,
    `--testResultsProcessor=${path.join(folder, "processor.cjs")}`,
  ];
}

function selectionArgs({ only, excluded, related }: RunRequest, folder: string): string[] {
  return [
    ...(only || excluded.length > 0 ? [`--filter=${path.join(folder, "filter.cjs")}`] : []),
    ...(related ? ["--findRelatedTests", ...related] : []),
  ];
}

/** Jest's own runner of a file. `undefined` if the project has chosen another. */
async function findCircus(job: Job): Promise<string | undefined> {
  const config = await configText({
    ownPaths: projectPaths(job),
    read: (file) => job.options.files.read(path.posix.join(job.check.project, file)),
  });
  const chosen = /\btestRunner\b.*/.exec(`${config}\n${job.check.args.join(" ")}`)?.[0];
  const jest = new NodeTools(job.tools).package("jest");
  if (!jest || Number.parseInt(jest.version, 10) < 27 || (chosen && !chosen.includes("circus"))) {
    return undefined;
  }
  try {
    return ["jest-cli", "jest-config", "jest-circus/runner"].reduce(
      (from, name) => createRequire(from).resolve(name),
      path.join(realPath(jest.dir) ?? jest.dir, "package.json"),
    );
  } catch {
    return undefined;
  }
}
