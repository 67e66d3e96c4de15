import type { ChildProcess } from "node:child_process";
import fs from "node:fs";
import { Readable } from "node:stream";
import spawn from "cross-spawn";
import { BoundedOutput } from "./bounded-output.ts";
import { guardGroup, signalGroup, superviseGroup } from "./process-group.ts";

export interface RunOptions {
  cwd: string;
  /** Added to this process's environment. `undefined` removes a variable. */
  env?: Record<string, string | undefined>;
  timeoutMs?: number;
  signal?: AbortSignal;
  /** How long a process has to clean up after SIGTERM. With 0 it gets only SIGKILL. Default: 500. */
  graceMs?: number;
  /** Ends the group even if this process gets SIGKILL. Costs a waiting shell; not on Windows. */
  guarded?: boolean;
  /** Written to stdin, which is closed either way: a tool that prompts must not hang. */
  input?: string | Uint8Array | Readable;
  /** Kept per stream, half from the start and half from the end. Default: 4 MiB. */
  maxOutputBytes?: number;
  /** `latin1` keeps every byte of binary output. Default: `utf8`. */
  encoding?: "utf8" | "latin1";
  /** Called with the id of the process, which is that of its group too. */
  onStart?: (pid: number) => void;
  /** Sees all output as it arrives, whatever is kept of it. */
  onOutput?: (chunk: Buffer, stream: "stdout" | "stderr") => void;
  /** Called when the process has ended, before the rest of its output is awaited. */
  onExit?: () => void;
}

export interface ProcessResult {
  ending: "exited" | "signalled" | "timed-out" | "aborted" | "not-started";
  /** Set only when the process ended by itself. */
  exitCode: number | undefined;
  stdout: string;
  /** For a process that did not start, the reason. */
  stderr: string;
  truncated: boolean;
  durationMs: number;
}

const DEFAULT_MAX_OUTPUT_BYTES = 4 * 1024 * 1024;
const GRACE_MS = 500;
/** A longer delay overflows, and the timer fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Runs a program without a shell. Never rejects, and leaves nothing of its process group behind. */
export function run(file: string, args: string[], options: RunOptions): Promise<ProcessResult> {
  return supervise(file, args, false, options);
}

/** As `run`, for a command line that the system's shell reads. */
export function runShell(command: string, options: RunOptions): Promise<ProcessResult> {
  return supervise(command, [], true, options);
}

async function supervise(
  file: string,
  args: string[],
  shell: boolean,
  options: RunOptions,
): Promise<ProcessResult> {
  // Not `performance`, whose first use loads a module.
  const started = process.uptime();
  if (options.signal?.aborted) return neverRan("aborted", "");

  let subprocess: ChildProcess;
  try {
    subprocess = start(file, args, shell, options);
  } catch (error) {
    return neverRan("not-started", error instanceof Error ? error.message : String(error));
  }
  const { pid } = subprocess;
  const fault = new Promise<Error>((resolve) => subprocess.on("error", resolve));
  if (pid === undefined) {
    const { message } = await fault;
    return neverRan(
      "not-started",
      fs.existsSync(options.cwd) ? message : `There is no folder ${options.cwd}.`,
    );
  }
  const closed = new Promise<number | undefined>((resolve) =>
    subprocess.once("close", (code) => resolve(code ?? undefined)),
  );
  feed(subprocess, options);
  options.onStart?.(pid);

  const stdout = collect(subprocess, "stdout", options);
  const stderr = collect(subprocess, "stderr", options);
  const release = superviseGroup(pid);
  const dismiss = options.guarded ? guardGroup(pid) : undefined;
  const cutShort = await waitForExit(subprocess, pid, options);

  signalGroup(pid, "SIGKILL");
  release();
  dismiss?.();
  options.onExit?.();
  // A child that left the group can hold the pipes open for ever. The immediate lets pending
  // output be read first when this process was too busy to do so in time.
  const patienceMs = (options.graceMs ?? GRACE_MS) * 4;
  const giveUp = setTimeout(() => setImmediate(() => closePipes(subprocess)), patienceMs);
  const exitCode = await closed;
  clearTimeout(giveUp);

  return {
    ending: cutShort ?? (exitCode === undefined ? "signalled" : "exited"),
    exitCode: cutShort ? undefined : exitCode,
    stdout: stdout.text(options.encoding ?? "utf8"),
    stderr: stderr.text("utf8"),
    truncated: stdout.truncated || stderr.truncated,
    durationMs: Math.round((process.uptime() - started) * 1000),
  };
}

function start(file: string, args: string[], shell: boolean, options: RunOptions): ChildProcess {
  return spawn(file, args, {
    cwd: options.cwd,
    env: { ...process.env, ...options.env },
    shell,
    detached: process.platform !== "win32",
    windowsHide: true,
    stdio: [options.input === undefined ? "ignore" : "pipe", "pipe", "pipe"],
  });
}

/** A process need not read its input, so a broken pipe is no fault. */
function feed({ stdin }: ChildProcess, { input }: RunOptions): void {
  stdin?.on("error", () => {});
  if (stdin && input instanceof Readable) input.on("error", () => stdin.end()).pipe(stdin);
  else stdin?.end(input);
}

type Pipes = Pick<ChildProcess, "stdout" | "stderr">;
type CutShort = "timed-out" | "aborted";

function collect(pipes: Pipes, stream: "stdout" | "stderr", options: RunOptions): BoundedOutput {
  const output = new BoundedOutput(options.maxOutputBytes ?? DEFAULT_MAX_OUTPUT_BYTES);
  pipes[stream]?.on("data", (chunk: Buffer) => {
    output.add(chunk);
    options.onOutput?.(chunk, stream);
  });
  return output;
}

function closePipes(pipes: Pipes): void {
  pipes.stdout?.destroy();
  pipes.stderr?.destroy();
}

function waitForExit(
  subprocess: NodeJS.EventEmitter,
  pid: number,
  { timeoutMs, signal, graceMs = GRACE_MS }: RunOptions,
): Promise<CutShort | undefined> {
  const timers: NodeJS.Timeout[] = [];
  let cutShort: CutShort | undefined;
  const stop = (why: CutShort): void => {
    cutShort ??= why;
    signalGroup(pid, graceMs === 0 ? "SIGKILL" : "SIGTERM");
    timers.push(setTimeout(() => signalGroup(pid, "SIGKILL"), graceMs));
  };
  const abort = (): void => stop("aborted");

  signal?.addEventListener("abort", abort);
  if (timeoutMs !== undefined) {
    const delay = Math.min(Math.max(timeoutMs, 0), LONGEST_TIMER_MS);
    timers.push(setTimeout(() => stop("timed-out"), delay));
  }
  return new Promise((resolve) => {
    const end = (): void => {
      for (const timer of timers) clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
      resolve(cutShort);
    };
    // On Windows, a program that the shell does not find gives an error in place of its exit.
    subprocess.once("exit", end).once("error", end);
  });
}

function neverRan(ending: "aborted" | "not-started", stderr: string): ProcessResult {
  return { ending, exitCode: undefined, stdout: "", stderr, truncated: false, durationMs: 0 };
}
