import fs from "node:fs";
import path from "node:path";
import type { ProcessResult } from "@agent-hooks/exec";
import type { ToolAdapter } from "../../../tools/adapter.ts";
import { CheckError, crashed } from "../../../tools/check-error.ts";
import { dependsOn } from "../../../tools/declared.ts";
import { ifAgreed, LARGEST_OUTPUT_BYTES } from "../../../tools/file-runs.ts";
import type { Job } from "../../../tools/job.ts";
import { withKeptCache } from "../../../tools/kept-cache.ts";
import { judged, sum, type Tally } from "../../../tools/outcomes.ts";
import { without } from "../../../tools/script-arguments.ts";
import { NodeTools } from "../installed.ts";
import checkWithReferences from "./check-with-references.ts?cjs";
import { detectTsc, entriesOf } from "./detect-tsc.ts";
import { isIncremental, type TsConfig, withReferences } from "./tsconfig.ts";

const DIAGNOSTIC = /^(?:(.+)\((\d+),\d+\): )?error (TS\d+): (.*(?:\r?\n .*)*)/gm;
/** No input files; a referenced project's output is missing. Neither says anything about the code. */
const CANNOT_CHECK = ["TS18002", "TS18003", "TS6305", "TS5057", "TS5058"];

export const tsc: ToolAdapter = {
  tool: "tsc",
  start: "tsc --noEmit",
  nameInCi: /tsc$/,
  packageName: "typescript",
  gates: ["types"],
  language: "javascript",
  settings: { files: ["tsconfig.json"], otherFiles: ["tsconfig.*.json", "jsconfig.json"] },
  cost: 12,
  // Plain tsc cannot read Vue's components.
  locate: (tools) =>
    new NodeTools(tools).package("vue-tsc")
      ? new NodeTools(tools).command("vue-tsc")
      : new NodeTools(tools).command("typescript", "tsc"),

  detect: async (project, gate) =>
    dependsOn(project, "vue-tsc") ? undefined : detectTsc(project, gate),

  async run(job) {
    const { project, args } = job.check;
    const all = await withReferences(job.options.files, entriesOf(project, args));
    const configs = all.filter(
      (config, index) => !config.isSolution && (index === 0 || !hasOwnCheck(job, config)),
    );
    const flags = without(args, "--project");
    const tallies: Tally[] = [];
    await withKeptCache(job, async (cache) => {
      for (const config of configs)
        tallies.push(readOutput(job, await start(job, config, flags, cache)));
    });

    const { checked, findings } = sum(tallies);
    if (checked === 0 && findings.length === 0)
      throw new CheckError("no-proof", "tsc checked no file: the tsconfig includes none.");
    const distinct = new Map(findings.map((finding) => [JSON.stringify(finding), finding]));
    const atFault = configs[tallies.findIndex((tally) => tally.findings.length > 0)] ?? configs[0];
    const typed = atFault ? typedArguments(job, atFault, flags) : [];
    return {
      types: judged(
        { checked, findings: [...distinct.values()] },
        job.commandLine(job.program(), typed),
      ),
    };
  },
};

export const vueTsc: ToolAdapter = {
  ...tsc,
  tool: "vue-tsc",
  start: "vue-tsc --noEmit",
  packageName: "vue-tsc",
  detect: async (project, gate) =>
    dependsOn(project, "vue-tsc") ? detectTsc(project, gate) : undefined,
};

/** On the command line, only a build checks a config that has references. */
function typedArguments({ check }: Job, { file, references }: TsConfig, flags: string[]): string[] {
  const config = path.posix.relative(check.project, file);
  if (references.length > 0) return ["--build", config];
  return ["--noEmit", ...(config === "tsconfig.json" ? [] : ["--project", config]), ...flags];
}

function hasOwnCheck({ plan, check }: Job, { file }: TsConfig): boolean {
  return plan.checks.some(
    (other) =>
      other.tool.endsWith("tsc") &&
      other.project !== check.project &&
      entriesOf(other.project, other.args).includes(file),
  );
}

function start(job: Job, config: TsConfig, flags: string[], cache: string): Promise<ProcessResult> {
  const file = path.join(job.options.workspace.root, config.file);
  const typescript = new NodeTools(job.tools).package("typescript");
  const [major = 0, minor = 0] = typescript?.version.split(".").map(Number) ?? [];
  const name = `${config.file.replace(/\W/g, "-")}.tsbuildinfo`;
  const buildInfo = isIncremental(config) ? path.join(cache, name) : job.temporary(name);
  const options = [
    ...flags,
    ...["--noEmit", "--emitDeclarationOnly", "false", "--pretty", "false", "--listFiles"],
    // An incremental project writes its build info even with `--noEmit`.
    ...["--incremental", "--tsBuildInfoFile", buildInfo],
    ...(isIncremental(config) ? ["--assumeChangesOnlyAffectDirectDependencies", "false"] : []),
    ...(major > 5 || (major === 5 && minor >= 6) ? ["--noCheck", "false"] : []),
  ];
  const limits = { maxOutputBytes: LARGEST_OUTPUT_BYTES };
  // Version 7 is a native program, with no compiler to load.
  const canLoadCompiler = typescript && major < 7 && !new NodeTools(job.tools).package("vue-tsc");
  if (config.references.length === 0 || !canLoadCompiler)
    return job.exec(job.program(), ["--project", file, ...options], limits);

  const script = job.temporary("check-with-references.cjs");
  fs.writeFileSync(script, checkWithReferences);
  return job.exec(
    { file: process.execPath, args: [script], display: "tsc" },
    [typescript.dir, file, ...options],
    limits,
  );
}

function readOutput(job: Job, result: ProcessResult): Tally {
  const findings = [...result.stdout.matchAll(DIAGNOSTIC)].map(
    ([, name, line, rule = "", text = ""]) => ({
      file: name && job.repoPath(name),
      line: Number(line) || undefined,
      rule,
      // A message may name files by their whole path, which differs from one checkout to the next.
      message: text.replaceAll(`${job.options.workspace.root}/`, ""),
    }),
  );
  const obstacle = findings.find(({ rule }) => CANNOT_CHECK.includes(rule));
  if (obstacle) {
    const advice = obstacle.rule === "TS6305" ? " Name the build in gates.prepare." : "";
    throw new CheckError(
      "no-proof",
      `tsc could not check the project: ${obstacle.message}${advice}`,
    );
  }

  const listed = result.stdout
    .split("\n")
    .filter((line) => path.isAbsolute(line) && !line.includes("node_modules"));
  const tally = ifAgreed(result, { checked: listed.length, findings });
  if (!tally) throw crashed(job.check.tool, result);
  return tally;
}
