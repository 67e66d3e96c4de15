import { type ProcessResult, type RunOptions, run } from "./run.ts";
import { type Seal, withSeal } from "./seal.ts";

export interface SealedOptions extends RunOptions {
  /** An empty folder to work in, which the caller removes. */
  folder: string;
  /** The existing folders that the program may write. */
  writable: string[];
}

const POLL_MS = 100;

/**
 * As `run`, for a program that must not meet others that run beside it. Gives `undefined` where
 * this system cannot seal it off, or as soon as it needs anything outside. Either way, it has
 * changed nothing but its own folders.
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
  options: RunOptions,
): Promise<ProcessResult | undefined> {
  const felt = new AbortController();
  // A program may wait long for a service that it cannot reach.
  const poll = setInterval(() => seal.wasFelt() && felt.abort(), POLL_MS);
  const [file, ...entrance] = seal.entrance(options.cwd);
  const result = await run(file, [...entrance, ...command], {
    ...options,
    env: { ...options.env, TMPDIR: seal.temporary },
    signal: AbortSignal.any([felt.signal, options.signal ?? []].flat()),
  });
  clearInterval(poll);
  return seal.wasFelt() ? undefined : result;
}
