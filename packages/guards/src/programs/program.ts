import type { FileWrite, Invocation } from "../reading.ts";
import type { Trace } from "../shell/trace.ts";

interface LaunchContext {
  /** Relative to the parent's. */
  cwd?: string;
  env?: Record<string, string>;
  /** The parent has read its input, so none is left for the child. */
  usesUpStdin?: boolean;
}

export interface ProgramLaunch extends LaunchContext {
  words: string[];
  guessed?: boolean;
}

export interface ScriptLaunch extends LaunchContext {
  script: string;
  /** `$0`, `$1` and so on. */
  positional?: string[];
  /** Runs in the calling shell. */
  sourced?: boolean;
}

export type Launch = ProgramLaunch | ScriptLaunch;

/** Its path is relative to the program's folder. */
export type Write = Omit<FileWrite, "source">;

/** What a program does, as far as the guards care. */
export interface Behaviour {
  launches?: Launch[];
  writes?: Write[];
  /** Default: what its launches print, or else unknown text. */
  prints?: string;
  /** The call is only another name for its launches, as a git alias is. */
  replaced?: boolean;
}

export type Program = (invocation: Invocation, trace: Trace) => Behaviour;
