/** A tool call. The first two are translated for each host; the last is passed on as it is. */
export type Call =
  { run: string } | { write: string; content: string } | { tool: string; input: unknown };

/** One reply of the scripted model. Without calls, it ends the agent's turn. */
export interface Turn {
  text?: string;
  /** Several are made in parallel. */
  calls?: Call[];
  /** Runs when the host asks for this turn, which waits for it. */
  before?: () => unknown;
  /** Answers with this status in place of a reply. */
  httpError?: number;
}

export interface Script {
  /** When they run out, the model answers "Done." */
  turns: Turn[];
  /** Turns by marker: a conversation whose prompt holds the marker plays them. */
  threads?: Record<string, Turn[]>;
  prompt?: string;
  /** More arguments for the host. */
  args?: string[];
  env?: Record<string, string>;
  /** Relative to the project. */
  cwd?: string;
  /** A home folder that outlives the run, to continue a session in. */
  home?: string;
  /** Changes the command line, for example to put `agent-hooks run --` before it. */
  launch?: (command: string[]) => string[];
}

export interface HostRun {
  exitCode: number | undefined;
  stdout: string;
  stderr: string;
  /** What the model was told before each of its turns: `heard[n + 1]` answers `turns[n]`. */
  heard: string[];
  /** The same for each of the script's threads. */
  heardBy: Record<string, string[]>;
}
