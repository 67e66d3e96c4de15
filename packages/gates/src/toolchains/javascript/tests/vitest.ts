import path from "node:path";
import type { ScriptCall } from "../../../shell/script-call.ts";
import { expandGlobs, type Flags, withoutFlags, withoutPaths } from "../../../tests/arguments.ts";
import { detectTests } from "../../../tests/detect-tests.ts";
import { runTests } from "../../../tests/run-tests.ts";
import type { TestRunner } from "../../../tests/runner.ts";
import { chooseCalls } from "../../../tests/test-scripts.ts";
import type { ToolAdapter, ToolSettings } from "../../../tools/adapter.ts";
import { MissingTool } from "../../../tools/check-error.ts";
import { dependsOn } from "../../../tools/declared.ts";
import type { Job } from "../../../tools/job.ts";
import type { ProjectFacts } from "../../../tools/project-facts.ts";
import { addPackage } from "../advice.ts";
import { NodeTools } from "../installed.ts";
import { nodeDependencies } from "../projects/declarations.ts";
import reporter from "./embedded/vitest-reporter.ts?esm";
import canary from "./embedded/vitest-setup.ts?esm";
import { listedProjects } from "./listed-projects.ts";
import {
  IN_NODE,
  linesOf,
  measureFolder,
  NAME_FILTER,
  namePattern,
  prepareRun,
  reportOf,
  withTitleFilter,
} from "./run-javascript.ts";

const PROVIDERS = ["v8", "istanbul"];
const PROVIDER_PACKAGES = PROVIDERS.map((name) => `@vitest/coverage-${name}`);

const SETTINGS: ToolSettings = {
  files: ["vitest.{config,workspace,projects}.*", "vitest.*.config.*"],
  otherFiles: ["vite.config.*"],
};

const COVERAGE_FLAGS: Flags = { valued: /^--coverage\./, bare: /^--coverage$/ };

/** They write files, wait for a person, or run only a part. */
const UNSAFE_FLAGS: Flags = {
  valued:
    /^--(reporter|outputFile(\.\w+)?|bail|changed|api(\.\w+)?|coverage\.(enabled|reporter|reportsDirectory|reportOnFailure|changed|thresholds\.autoUpdate))$/,
  bare: /^(-u|-w|--(no-)?(update|watch|run|ui|open|standalone|cache|coverage|allowOnly|inspect(-brk)?))$/,
};

const SHORTFALL = /^ERROR: ((?:Coverage for|Uncovered) .*threshold.*|Uncovered .* exceed .*)$/gm;

const runner: TestRunner = {
  ...IN_NODE,
  canaryMeetsHooks: true,
  findsRelated: true,
  async run(job, request, folder) {
    const vitest = job.program();
    const env = prepareRun(job, request, { "reporter.mjs": reporter, "canary.mjs": canary });
    const measuring = request.coverage && coverageArgs(job, folder);
    const own = measuring ? ownArgs(job) : withoutFlags(ownArgs(job), COVERAGE_FLAGS);
    const args = [
      ...["run", ...withTitleFilter(expandGlobs(job, own), request), "--no-cache"],
      `--reporter=${path.join(folder, "reporter.mjs")}`,
      ...(measuring ?? ["--coverage.enabled=false"]),
    ];
    const result = await job.exec(vitest, args, { env: { ...env, CI: "true" } });
    const report = reportOf(request, result);
    const shortfalls = linesOf(result, SHORTFALL);
    return {
      process: result,
      report,
      shortfalls,
      async measure() {
        const reports = path.join(folder, "coverage");
        if (measuring) return measureFolder(job, reports, report.last("scope"), shortfalls);
        throw new MissingTool(`${PROVIDER_PACKAGES[0]} is not in node_modules.`);
      },
    };
  },
  command(job, tests, coverage) {
    const vitest = job.program();
    if (coverage) return job.commandLine(vitest, ["run", ...ownArgs(job), "--coverage"]);
    const args = withoutFlags(ownArgs(job), COVERAGE_FLAGS);
    if (tests.length === 0) return job.commandLine(vitest, ["run", ...args]);
    const files = new Set(tests.map((test) => test.file));
    // Version 5 matches against "suite > test", and earlier ones against "suite test".
    const names = namePattern(tests.map((test) => test.selector)).replaceAll(" > ", " (> )?");
    const filter = ["-t", names];
    const rest = withoutFlags(withoutPaths(job, args), NAME_FILTER);
    return job.commandLine(vitest, ["run", ...files, ...rest, ...filter]);
  },
};

export const vitest: ToolAdapter = {
  tool: "vitest",
  start: "vitest run",
  coverageAdvice(project) {
    // The provider works only with the same major version of vitest.
    const major = /^[~^]?([1-9]\d*)\b/.exec(String(nodeDependencies(project.manifest).vitest))?.[1];
    return addPackage(`${PROVIDER_PACKAGES[0]}${major ? `@${major}` : ""}`, project);
  },
  gates: ["tests", "coverage"],
  language: "javascript",
  // Its type check writes into its own package.
  usualOrder: ({ args }) => (args.includes("--typecheck") ? undefined : "files-apart"),
  runsByName: true,
  cost: 10,
  locate: (tools) => new NodeTools(tools).command("vitest"),
  settings: SETTINGS,
  async detect(project, gate, wanted) {
    const config = await configOf(project);
    const isDependency = project.dependencies.has("vitest") ? "dependency" : undefined;
    return detectTests(gate, {
      calls: chooseCalls(project, { argsOf }, { flags: COVERAGE_FLAGS }),
      evidence: config === undefined ? isDependency : "config",
      covers: listedProjects(project, config ?? ""),
      coverage:
        wanted || dependsOn(project, ...PROVIDER_PACKAGES) || /\bthresholds\s*:/.test(config ?? ""),
    });
  },
  run: (job) => runTests(job, runner),
  plainArgs: (job) => withoutFlags(ownArgs(job), COVERAGE_FLAGS),
};

function argsOf({ program, args }: ScriptCall): string[] | undefined {
  const isRun = !/^(bench|list|init|related|typecheck)$/.test(args[0] ?? "");
  return program === "vitest" && isRun ? args : undefined;
}

/** The text of the file that sets vitest up, without its comments. */
async function configOf(project: ProjectFacts): Promise<string | undefined> {
  const named = (pattern: RegExp): string | undefined =>
    project.ownPaths.find((file) => pattern.test(file));
  const own = named(/^vitest\.(config|workspace|projects)\.\w+$/);
  const file = own ?? named(/^vite\.config\.\w+$/);
  const text = file && (await project.read(file))?.replace(/^\s*\/\/.*/gm, "");
  return own || /\btest\s*:/.test(text ?? "") ? text : undefined;
}

function ownArgs(job: Job): string[] {
  const args = withoutFlags(job.check.args, UNSAFE_FLAGS);
  const command = args.findIndex((arg) => /^(run|watch|dev)$/.test(arg));
  return args.filter((_, index) => index !== command);
}

/** `undefined` without a provider, for which vitest would refuse to run the tests at all. */
function coverageArgs(job: Job, folder: string): string[] | undefined {
  const installed = PROVIDERS.filter((name) =>
    new NodeTools(job.tools).package(`@vitest/coverage-${name}`),
  );
  if (installed.length === 0) return undefined;
  const isChosen = job.check.args.some((arg) => arg.startsWith("--coverage.provider"));
  return [
    "--coverage.enabled",
    "--coverage.reportOnFailure",
    `--coverage.reportsDirectory=${path.join(folder, "coverage")}`,
    ...(installed.length === 1 && !isChosen ? [`--coverage.provider=${installed[0]}`] : []),
  ];
}
