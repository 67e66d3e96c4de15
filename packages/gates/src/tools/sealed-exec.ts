import fs from "node:fs";
import path from "node:path";
import { type ProcessResult, type RunOptions, runSealed } from "@agent-hooks/exec";
import { CheckError } from "./check-error.ts";
import type { Job } from "./job.ts";
import { ifPossible, keptByContent } from "./kept-cache.ts";

/** A suite that needed the outside will again, and may show it only at its end. */
const PAUSE_MS = 24 * 60 * 60 * 1000;

/** Throws `CheckError` if the program cannot run sealed off, or lately could not. */
export async function execSealed(
  job: Job,
  file: string,
  args: string[],
  { writable = [], ...options }: RunOptions & { writable?: string[] },
): Promise<ProcessResult> {
  const marks = keptByContent(job, "unsealed");
  const mark = marks && path.join(marks, encodeURIComponent(job.check.id));
  const refusal = new CheckError("no-proof", "It could not run sealed off.");
  const markedAt = (mark && fs.statSync(mark, { throwIfNoEntry: false })?.mtimeMs) || 0;
  if (Date.now() - markedAt < PAUSE_MS) throw refusal;

  const folder = fs.mkdtempSync(job.temporary("s"));
  const own = [job.options.workspace.root, path.dirname(folder), ...writable];
  const result = await runSealed(file, args, { ...options, folder, writable: own });
  if (result) return result;
  job.throwIfStopped();
  if (mark) ifPossible(() => fs.writeFileSync(mark, ""));
  throw refusal;
}
