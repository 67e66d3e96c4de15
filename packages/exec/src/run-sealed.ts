import fs from "node:fs";
import { type ProcessResult, type RunOptions, run } from "./run.ts";
import { NICENESS, type Seal, withSeal } from "./seal.ts";

export interface SealedOptions extends RunOptions {
  /** An empty folder to work in, which the caller removes. */
  folder: string;
  /** The existing folders that the program may write. */
  writable: string[];
}

const POLL_MS = 100;

/**
 * As `run`, for a program that must neither meet nor slow others that run beside it. Gives
 * `undefined` where this system cannot seal it off, as soon as it needs anything outside, and when
 * it is cut short. In any case, it has changed nothing but its own folders.
 */
export async function runSealed(
  file: string,
  args: string[],
  options: SealedOptions,
): Promise<ProcessResult | undefined> {
  return withSeal(options.folder, options.writable, (seal) =>
    runInside(seal, [file, ...args], options),
  ).catch(() => undefined);
}

async function runInside(
  seal: Seal,
  command: string[],
  { signal, timeoutMs = Number.POSITIVE_INFINITY, ...options }: RunOptions,
): Promise<ProcessResult | undefined> {
  const deadline = Date.now() + timeoutMs;
  // A program may wait long for a service that it cannot reach.
  const isVoid = (): boolean => Boolean(signal?.aborted) || Date.now() > deadline || seal.wasFelt();
  const [file, ...entrance] = seal.entrance(options.cwd);
  let unlowered: number | undefined;
  const poll = setInterval(() => {
    // Not by its group, which would leave the program with no parent to reap it.
    if (isVoid()) seal.end();
    if (unlowered && lowerSession(unlowered)) unlowered = undefined;
  }, POLL_MS);
  const result = await run(file, [...entrance, ...command], {
    ...options,
    env: { ...options.env, TMPDIR: seal.temporary },
    onStart(pid) {
      unlowered = pid;
    },
  }).finally(() => clearInterval(poll));
  return isVoid() ? undefined : result;
}

/** Linux may share the cores between sessions first. It lets a user change ten of them a second. */
function lowerSession(pid: number): boolean {
  try {
    fs.writeFileSync(`/proc/${pid}/autogroup`, String(NICENESS));
    return true;
  } catch {
    return false;
  }
}
