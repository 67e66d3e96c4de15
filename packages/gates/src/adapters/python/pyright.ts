import * as z from "zod/mini";
import { callsOf, declared } from "../../detect/declared.ts";
import { isBelow } from "../../detect/source-files.ts";
import { CheckError, crashed } from "../../engine/check-error.ts";
import type { ToolAdapter, ToolSettings } from "../adapter.ts";
import { ifAgreed, LARGEST_OUTPUT_BYTES } from "../shared/file-runs.ts";
import { judged } from "../shared/outcomes.ts";
import { readJson } from "../shared/read-json.ts";
import { splitArguments, wholeProjectCalls } from "../shared/script-arguments.ts";
import { mypy } from "./mypy.ts";

const settings: ToolSettings = {
  files: ["pyrightconfig.json"],
  keys: { "pyproject.toml": ["tool.pyright"] },
};

const KEPT = {
  flags: /^--(warnings|skipunannotated)$/,
  valued: /^(-p|--(project|level|pythonversion|pythonplatform))$/,
};

const reportSchema = z.object({
  summary: z.object({ filesAnalyzed: z.number() }),
  generalDiagnostics: z.array(
    z.object({
      file: z.string(),
      severity: z.string(),
      message: z.string(),
      rule: z.optional(z.string()),
      range: z.optional(z.object({ start: z.object({ line: z.number() }) })),
    }),
  ),
});

export const pyright: ToolAdapter = {
  tool: "pyright",
  gates: ["types"],
  language: "python",
  settings,
  cost: 10,
  locate: (tools) =>
    tools.nodePackage("pyright") ? tools.node("pyright") : tools.pythonTool("pyright"),

  async detect(project, gate) {
    const checks = callsOf(project, "pyright").filter(
      ({ args }) => !/--(verifytypes|createstub)/.test(args.join()),
    );
    const calls = wholeProjectCalls(gate, checks, ({ args }) => {
      const { options, paths } = splitArguments(project, args, KEPT);
      return [...options, ...paths];
    });
    // Beside mypy, settings alone are there for the editor. basedpyright reads them too.
    const isForAnother =
      calls.length === 0 &&
      !project.dependencies.has("pyright") &&
      (project.dependencies.has("basedpyright") || (await mypy.detect(project, gate)));
    return isForAnother ? undefined : declared(project, { calls, settings, packages: ["pyright"] });
  },

  async run(job) {
    const { args, excludes = [] } = job.check;
    const python =
      job.tools.pythonEnvironments().length > 0 ? ["--pythonpath", job.tools.python().file] : [];
    const result = await job.exec(job.program(), ["--outputjson", ...python, ...args], {
      maxOutputBytes: LARGEST_OUTPUT_BYTES,
      // The wrapper on PyPI would ask the network for a newer version.
      env: { PYRIGHT_PYTHON_IGNORE_WARNINGS: "1" },
    });
    const report = readJson(
      result.stdout.slice(Math.max(result.stdout.search(/^\{\s*$/m), 0)),
      reportSchema,
    );
    const severities = args.includes("--warnings") ? ["error", "warning"] : ["error"];
    const findings = (report?.generalDiagnostics ?? [])
      .filter(({ severity }) => severities.includes(severity))
      .map(({ file, range, rule, message }) => ({
        file: job.repoPath(file),
        line: range && range.start.line + 1,
        rule,
        message,
      }));
    const tally = report && ifAgreed(result, { checked: report.summary.filesAnalyzed, findings });
    if (!tally) throw crashed("pyright", result);
    if (tally.checked === 0) throw new CheckError("no-proof", "pyright checked no file.");

    const own = findings.filter(({ file }) => !excludes.some((dir) => isBelow(file, dir)));
    return { types: judged({ ...tally, findings: own }, job.commandLine(job.program(), args)) };
  },
};
