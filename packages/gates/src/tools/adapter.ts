import type { ProcessResult } from "@agent-hooks/exec";
import type { LanguageId } from "@agent-hooks/languages";
import type { Check } from "../plan.ts";
import type { CheckResult } from "../results.ts";
import type { Job } from "./job.ts";
import type { ProjectFacts } from "./project-facts.ts";
import type { Program, Toolbox } from "./toolbox.ts";

/** All that is known about one tool. A new tool is one of these, listed in its toolchain. */
export interface ToolAdapter {
  /** Its name in the policy and in results. Unique within a gate and a language. */
  tool: string;
  /** Its own gate, then any that the same run answers. Checks that differ only in gate share a run. */
  gates: string[];
  /** `any`: it runs once, at the root. */
  language: LanguageId | "any";
  settings: ToolSettings;
  /** Set by a tool that judges changed files: which it reads. Without it, it judges the project. */
  accepts?: (file: string) => boolean;
  /** What it is given for those files, if not themselves: `packages`. */
  operands?: string;
  /** Roughly the seconds of a run. The longest start first. */
  cost: number;
  /** How its command starts, if not with its bare name. */
  start?: string | ((args: string[]) => string);
  /** Matches its calls in CI, if they do not hold its name. */
  nameInCi?: RegExp;
  /** The package that brings it, if not of its name. `false`: there is none to add. */
  packageName?: string | false;
  /** Finds the installed tool, or throws `CheckError`. A built-in check has none to find. */
  locate?(tools: Toolbox): Program;
  /** For a test tool that needs another package for coverage: whether that is installed. */
  canMeasure?(tools: Toolbox): boolean;
  /** For a test tool: a guess at the `order` of its result. Only with one is a run sealed off. */
  usualOrder?(check: Check): CheckResult["order"];
  /** For a test tool: it heeds `namedAlone`. */
  runsByName?: boolean;
  /** For a test tool: how a project comes to measure coverage with it. */
  coverageAdvice?(project: ProjectFacts): string;
  /**
   * Asked once per gate and project of its language. `undefined`: the project does not use it.
   * `wanted`: the policy asks for the gate, which sets up coverage where the project has not.
   */
  detect(project: ProjectFacts, gate: string, wanted?: boolean): Promise<Detection | undefined>;
  /** An outcome for each of `job.checks`, by gate. Throws `CheckError` if it could not check. */
  run(job: Job): Promise<Record<string, Outcome>>;
  /** For a test tool: the arguments of a run that measures and writes nothing. */
  plainArgs?(job: Job): string[];
  /** Rewrites `job.targets`. Never called by an audit. */
  fix?(job: Job): Promise<void>;
  stdin?: StdinMode;
}

/** How a formatter or linter is shown the text of a file that is yet to be written. */
export interface StdinMode {
  /** Default: the adapter's. */
  locate?(tools: Toolbox): Program;
  args(file: string): string[];
  /** The flags of the project's scripts that carry over: those with a value, and those without. */
  options: RegExp;
  switches?: RegExp;
  /** For a linter: whether it found fault with the text. */
  rejects?(result: ProcessResult, file: string): boolean;
}

/** Where a tool's settings live, in any folder. An audit restores these for a resit. */
export interface ToolSettings {
  /** Globs of file names, or of whole paths. One in a project's folder declares the tool. */
  files: string[];
  /** Globs of file names that steer it without declaring it: ignore lists, suppressions. */
  otherFiles?: string[];
  /** Its parts of shared files: dotted paths in JSON and TOML, globs of section names in INI. */
  keys?: Record<string, string[]>;
}

/**
 * Strongest first. `likely`: nothing declares the tool, but the project looks as if it used it, so
 * it runs where it is installed and is skipped where it is not.
 */
export const EVIDENCE = ["script", "config", "dependency", "likely"] as const;

export interface Detection {
  evidence: (typeof EVIDENCE)[number];
  /** As with `likely` evidence, it is skipped where it is not installed. */
  optional?: boolean;
  /** It has settings, but no script calls it and no dependency brings it. */
  hasOnlySettings?: boolean;
  /** One check for each. Default: one, with no arguments. */
  calls?: ToolCall[];
  /** Nested projects that this run is known to check as well, so that they need no run of theirs. */
  covers?: string[];
}

export type ToolCall = Pick<
  Check,
  "args" | "env" | "run" | "command" | "scope" | "mustRun" | "paths"
>;

/** A result, less what the engine adds. */
export type Outcome = Omit<CheckResult, "id" | "gate" | "tool" | "project" | "durationMs">;
