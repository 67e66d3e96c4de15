import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

export interface TemporaryFolder {
  dir: string;
  dispose(): void;
}

const OURS = /^agent-hooks-[a-z-]+-(\d+)-\w{6}$/;
/** A process in another container can share the folder and still look dead from here. */
const ABANDONED_AFTER_MS = 24 * 60 * 60 * 1000;

let swept = false;

/**
 * A private folder outside the repository, where no tool finds the live tree's settings in an
 * ancestor. What a killed process left behind is removed by a later one.
 */
export function createTemporaryFolder(purpose: string, outside?: string): TemporaryFolder {
  const parent = parentOutside(outside);
  if (!swept) sweep(parent);
  swept = true;
  const dir = fs.mkdtempSync(path.join(parent, `agent-hooks-${purpose}-${process.pid}-`));
  return { dir, dispose: () => remove(dir) };
}

/** The system's temporary folder, or another one where that lies inside `root`. */
export function parentOutside(root: string | undefined): string {
  const parent = fs.realpathSync(tmpdir());
  const isInside = root !== undefined && `${parent}${path.sep}`.startsWith(`${root}${path.sep}`);
  return isInside && process.platform !== "win32" ? fs.realpathSync("/tmp") : parent;
}

function sweep(parent: string): void {
  for (const name of fs.readdirSync(parent)) {
    const owner = OURS.exec(name)?.[1];
    if (owner === undefined || isAlive(Number(owner))) continue;
    const dir = path.join(parent, name);
    const stat = fs.lstatSync(dir, { throwIfNoEntry: false });
    if (stat && Date.now() - stat.mtimeMs > ABANDONED_AFTER_MS) remove(dir);
  }
}

export function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

function remove(dir: string): void {
  try {
    fs.rmSync(dir, { recursive: true, force: true, maxRetries: 2 });
  } catch {
    // A leftover in the system's temporary folder is no reason to fail the work that it served.
  }
}
