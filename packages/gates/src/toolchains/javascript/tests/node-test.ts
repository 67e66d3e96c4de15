import path from "node:path";
import { pathToFileURL } from "node:url";
import { belongsToTests, hasTestName } from "@agent-hooks/languages";
import picomatch from "picomatch";
import type { MeasuredFiles } from "../../../coverage/lcov.ts";
import { findExecutable } from "../../../files/disk.ts";
import type { ScriptCall } from "../../../shell/script-call.ts";
import {
  expandGlobs,
  type Flags,
  flagText,
  takeFlags,
  withoutFlags,
  withoutPaths,
} from "../../../tests/arguments.ts";
import { detectTests } from "../../../tests/detect-tests.ts";
import { Report, type RunRequest } from "../../../tests/report.ts";
import { runTests } from "../../../tests/run-tests.ts";
import type { TestRunner } from "../../../tests/runner.ts";
import { absolute } from "../../../tests/selection.ts";
import { chooseCalls } from "../../../tests/test-scripts.ts";
import type { ToolAdapter } from "../../../tools/adapter.ts";
import type { Job } from "../../../tools/job.ts";
import type { ProjectFacts } from "../../../tools/project-facts.ts";
import { isOwnFile } from "../../../tools/targets.ts";
import type { Program } from "../../../tools/toolbox.ts";
import { isJavaScript } from "../files.ts";
import {
  WRAPPER_FILES,
  WRAPPER_FLAG,
  wrappedCommand,
  wrapperArgs,
  wrapperOf,
} from "./coverage-wrapper.ts";
import preload from "./embedded/node-preload.ts?cjs";
import reporter from "./embedded/node-reporter.ts?esm";
import { javascriptDependants } from "./related.ts";
import { IN_NODE, measureFolder, namePattern, prepareRun } from "./run-javascript.ts";

const MEASURE = "--experimental-test-coverage";
const COVERAGE_FLAGS: Flags = {
  valued: /^--(test-coverage-|coverage-with$)/,
  bare: new RegExp(`^${MEASURE}$`),
};
const UNSAFE_FLAGS: Flags = {
  valued: /^--(test-reporter(-destination)?|watch-path|test-rerun-failures)$/,
  bare: /^--(test|watch|test-update-snapshots|inspect(-brk)?)$/,
};
/** In a folder that Node leaves out of its coverage. */
const PRELOAD = "node_modules/preload.cjs";
const MOST_FILES_READ = 20;

const runner: TestRunner = {
  ...IN_NODE,
  orderOf: ({ check }) =>
    check.args.some((arg) => /test-(isolation|random)|config-file/.test(arg))
      ? undefined
      : "files-apart",
  async relatedTests(job, changed) {
    const reached = await javascriptDependants(job.options.files, changed);
    return reached.filter((file) => isTestFile(file) && isOwnFile(job, file));
  },
  async run(job, request, folder) {
    const env = prepareRun(job, request, { "reporter.mjs": reporter, [PRELOAD]: preload });
    const own = request.coverage ? ownArgs(job) : withoutFlags(ownArgs(job), COVERAGE_FLAGS);
    // Node takes no option after the first file.
    const args = [
      "--test",
      `--test-reporter=${pathToFileURL(path.join(folder, "reporter.mjs"))}`,
      `--require=${path.join(folder, PRELOAD)}`,
      ...withSelection(job, own, request),
    ];
    const node = nodeOf(job);
    const wrapper = request.coverage && wrapperOf(job, folder);
    const result = wrapper
      ? await job.exec(wrapper.program, [...wrapper.args, node.file, ...args], { env })
      : await job.exec(node, args, { env });
    const report = Report.read(request.report);
    const shortfalls =
      wrapper?.shortfallsIn(result) ?? report.all("shortfall").map(({ message }) => message);
    return {
      process: result,
      report,
      shortfalls,
      measure: async () =>
        wrapper?.measure(request.coverage?.changed ?? [], shortfalls) ??
        measureFolder(job, folder, scopeOf(job, request), shortfalls),
    };
  },
  command(job, tests, coverage) {
    const args = coverage ? ownArgs(job) : withoutFlags(ownArgs(job), COVERAGE_FLAGS);
    if (tests.length === 0) {
      const suite = job.commandLine(nodeOf(job), ["--test", ...expandGlobs(job, args)]);
      return coverage ? wrappedCommand(job, suite) : suite;
    }
    const files = new Set(tests.map((test) => test.file));
    const names = namePattern([...new Set(tests.map((test) => test.selector))]);
    const filter = `--test-name-pattern=${names}`;
    return job.commandLine(nodeOf(job), ["--test", filter, ...withoutPaths(job, args), ...files]);
  },
};

export const nodeTest: ToolAdapter = {
  tool: "node:test",
  start: "node --test",
  nameInCi: /^(node|tsx)$/,
  packageName: false,
  coverageAdvice: () => `add ${MEASURE} to the test script`,
  gates: ["tests", "coverage"],
  language: "javascript",
  usualOrder: () => "files-apart",
  cost: 5,
  settings: {
    files: [],
    otherFiles: ["node.config.json", ...WRAPPER_FILES],
    keys: { "package.json": ["c8", "nyc"] },
  },
  async detect(project, gate, wanted) {
    const isUsed = !project.calls.some(argsOf) && (await importsNodeTest(project));
    const evidence = isUsed ? "likely" : undefined;
    const chosen = chooseCalls(
      project,
      { argsOf },
      {
        flags: COVERAGE_FLAGS,
        fromLauncher: (call) => wrapperArgs(project, call),
      },
    );
    if (wanted && !chosen.measures) chosen.coverage.args.unshift(MEASURE);
    return detectTests(gate, { calls: chosen, evidence, coverage: wanted });
  },
  run: (job) => runTests(job, runner),
  plainArgs: (job) => withoutFlags(ownArgs(job), COVERAGE_FLAGS),
};

function argsOf({ program, args }: ScriptCall): string[] | undefined {
  if (!/^(node|tsx)$/.test(program) || !args.includes("--test")) return undefined;
  return program === "tsx" ? ["--import=tsx", ...args] : args;
}

async function importsNodeTest(project: ProjectFacts): Promise<boolean> {
  const files = project.ownPaths.filter(isTestFile).slice(0, MOST_FILES_READ);
  const sources = await Promise.all(files.map((file) => project.read(file).catch(() => "")));
  return sources.some((source) => /["']node:test["']/.test(source ?? ""));
}

function isTestFile(file: string): boolean {
  const isInTestFolder = /(^|\/)test\//.test(file) && !/fixtures?\//.test(file);
  return isJavaScript(file) && belongsToTests(file) && (hasTestName(file) || isInTestFolder);
}

/** The Node that the project's script would get, which decides what its flags mean. */
function nodeOf(job: Job): Program {
  const file = findExecutable("node", job.tools.searchPath().split(path.delimiter));
  return { file: file ?? process.execPath, args: [], display: "node" };
}

function ownArgs(job: Job): string[] {
  const unwrapped = withoutFlags(job.check.args, { valued: WRAPPER_FLAG });
  const { taken, rest } = takeFlags(withoutFlags(unwrapped, UNSAFE_FLAGS), COVERAGE_FLAGS);
  return [...taken.map(flagText), ...rest];
}

function withSelection(job: Job, args: string[], { only, excluded }: RunRequest): string[] {
  const options = withoutPaths(job, args);
  if (only)
    return [
      ...options,
      ...only.map((file) => path.relative(absolute(job, job.check.project), file)),
    ];
  if (excluded.length === 0 || options.length < args.length) return expandGlobs(job, args);
  const own = job.options.files.paths.filter((file) => isTestFile(file) && isOwnFile(job, file));
  return [...options, ...own.map((file) => `./${path.posix.relative(job.check.project, file)}`)];
}

function scopeOf(job: Job, request: RunRequest): MeasuredFiles {
  const { taken } = takeFlags(job.check.args, COVERAGE_FLAGS);
  const globs = (name: string): string[] =>
    taken.flatMap((flag) => (flag.name === `--test-coverage-${name}` ? (flag.value ?? []) : []));
  const include = globs("include");
  const isInScope = picomatch(include.length > 0 ? include : "**", { ignore: globs("exclude") });
  const inProject = (file: string): string =>
    path.posix.relative(job.check.project, job.repoPath(file));
  const files = request.coverage?.changed.filter((file) => isInScope(inProject(file))) ?? [];
  return { files, scoped: include.length > 0 };
}
