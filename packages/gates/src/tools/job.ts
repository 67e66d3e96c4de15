import fs from "node:fs";
import path from "node:path";
import {
  type RunOptions as ProcessOptions,
  type ProcessResult,
  run,
  runShell,
} from "@agent-hooks/exec";
import { createTemporaryFolder, type TemporaryFolder } from "@agent-hooks/snapshot";
import type { Check, GatePlan } from "../plan.ts";
import { type GateSettings, settingsOf } from "../policy.ts";
import { assignmentsOf, inFolder, quote } from "../shell/quote.ts";
import type { ToolAdapter } from "./adapter.ts";
import { CheckError, MissingTool } from "./check-error.ts";
import type { RunOptions } from "./options.ts";
import { execSealed } from "./sealed-exec.ts";
import type { Env, Program, Toolbox } from "./toolbox.ts";

export interface ExecOptions extends Partial<Omit<ProcessOptions, "signal" | "timeoutMs">> {
  /** The existing folders that it writes, other than the workspace and the job's own. */
  writable?: string[];
}

/** Checks that one run of one tool answers. */
export interface SharedRun {
  adapter: ToolAdapter;
  checks: [Check, ...Check[]];
}

/** One run of one tool in one project: all that an adapter needs, and its way to start processes. */
export class Job {
  readonly plan: GatePlan;
  /** The first of `checks`, which differ only in their gate. */
  readonly check: Check;
  readonly checks: Check[];
  readonly options: RunOptions;
  /** For a tool that judges changed files: those files, relative to the project. Never empty. */
  readonly targets: string[];
  /** The project's folder, absolute. */
  readonly cwd: string;
  readonly tools: Toolbox;
  /** Epoch milliseconds: the run's deadline or the gate's own timeout, whichever comes first. */
  readonly deadline: number;
  readonly #adapter: ToolAdapter;
  #program: Program | undefined;
  #folder: TemporaryFolder | undefined;

  constructor(
    plan: GatePlan,
    { adapter, checks }: SharedRun,
    options: RunOptions,
    tools: Toolbox,
    targets: string[],
  ) {
    this.#adapter = adapter;
    this.plan = plan;
    this.check = checks[0];
    this.checks = checks;
    this.options = options;
    this.targets = targets;
    this.cwd = path.join(options.workspace.root, this.check.project);
    this.tools = tools;
    const seconds = this.settings().timeout ?? Infinity;
    this.deadline = Math.min(options.deadline ?? Infinity, Date.now() + seconds * 1000);
  }

  /** What every program of this job gets on top of the environment. */
  get env(): Env {
    // A project's own tests may assert on colours, so they get NO_COLOR only from the user.
    const runsProject = this.check.run !== undefined || this.#adapter.gates.includes("tests");
    return {
      FORCE_COLOR: undefined,
      CLICOLOR_FORCE: undefined,
      ...Object.assign({}, ...this.tools.rules.map(({ env }) => env)),
      ...(!runsProject && { NO_COLOR: "1" }),
      ...this.check.env,
      ...this.options.workspace.env,
      PATH: this.tools.searchPath(this.check.borrowsTools),
    };
  }

  settings(gate: string = this.check.gate): GateSettings {
    return settingsOf(this.plan.policy, gate);
  }

  /** The tool that the adapter locates. Throws `CheckError` if it is not installed. */
  program(): Program {
    this.#program ??= locateTool(this.#adapter, this.check, this.tools);
    if (!this.#program) throw new Error(`${this.check.tool} has no program.`);
    return this.#program;
  }

  /** A path in a private folder outside the repository, which is removed after the run. */
  temporary(name: string): string {
    this.#folder ??= createTemporaryFolder("gate", this.options.workspace.root);
    return path.join(this.#folder.dir, name);
  }

  /** A path as a tool prints it, made relative to the repository's root. */
  repoPath(file: string): string {
    const { root } = this.options.workspace;
    const absolute = path.resolve(this.cwd, file);
    const direct = path.relative(root, absolute);
    const relative = direct.startsWith("..")
      ? path.relative(fs.realpathSync(root), absolute)
      : direct;
    return relative.split(path.sep).join("/");
  }

  /** Throws `CheckError` if the program does not start, runs out of time or is interrupted. */
  async exec(program: Program, args: string[], options: ExecOptions = {}): Promise<ProcessResult> {
    const settings = this.#processOptions({
      ...options,
      env: { ...program.env, ...this.env, ...options.env },
    });
    const all = [...program.args, ...args];
    const result = this.options.sealed
      ? await execSealed(this, program.file, all, settings)
      : await run(program.file, all, settings);
    return this.#requireEnded(program.display, result);
  }

  /** As `exec`, for a command line. The project's own tools come first on its PATH. */
  async shell(command: string, options: ExecOptions = {}): Promise<ProcessResult> {
    if (this.options.sealed)
      throw new CheckError("no-proof", "A command line is never sealed off.");
    return this.#requireEnded(command, await runShell(command, this.#processOptions(options)));
  }

  /** What a person types at the repository's root to run this. */
  commandLine(program: Program, args: string[]): string {
    const { project, env } = this.check;
    const variables = assignmentsOf(env);
    const line = [...variables, program.display, ...args.map(quote)].join(" ");
    return inFolder(project, line);
  }

  /** For work inside this process, which no signal can stop. */
  throwIfStopped(): void {
    if (this.options.signal?.aborted) throw new CheckError("interrupted", "Interrupted.");
    if (Date.now() >= this.deadline) throw this.#outOfTime();
  }

  dispose(): void {
    this.#folder?.dispose();
  }

  #processOptions(options: ExecOptions): ProcessOptions {
    this.throwIfStopped();
    return {
      cwd: this.cwd,
      ...options,
      env: { ...this.env, ...options.env },
      signal: this.options.signal,
      // A suite that hangs would else outlive a killed hook, and run beside the next audit.
      guarded: true,
      timeoutMs: Number.isFinite(this.deadline) ? this.deadline - Date.now() : undefined,
    };
  }

  #requireEnded(name: string, result: ProcessResult): ProcessResult {
    if (result.ending === "aborted") throw new CheckError("interrupted", "Interrupted.");
    if (result.ending === "timed-out") throw this.#outOfTime();
    if (result.ending !== "not-started") return result;
    throw new CheckError("missing-tool", `${name} did not start: ${result.stderr}`);
  }

  #outOfTime(): CheckError {
    const message =
      this.deadline === this.options.deadline
        ? "Did not finish before the deadline."
        : `Did not finish within its timeout of ${this.settings().timeout} s.`;
    return new CheckError("deadline", message);
  }
}

/** Throws `CheckError` if the check's tool is not installed, with the way to mend that. */
export function locateTool(
  adapter: ToolAdapter | undefined,
  check: Check,
  tools: Toolbox,
): Program | undefined {
  try {
    return adapter?.locate?.(tools);
  } catch (error) {
    throw error instanceof MissingTool ? error.addedBy(check.install) : error;
  }
}
