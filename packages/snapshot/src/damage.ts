import fs from "node:fs";
import path from "node:path";
import type { Repository } from "./repository.ts";

/** Git could not read objects of ours. They have been cleared, so a new snapshot will work. */
export class DamagedObjectsError extends Error {
  override readonly name = "DamagedObjectsError";
}

const DAMAGE =
  /is (?:empty|corrupt|too small|not a GIT packfile)|non-monotonic|wrong index|does not match index/;

/**
 * Git takes a damaged object for a sound one when it writes, so the damage would stay for ever.
 * Loose objects all go, since what must last is packed; of the packs, only those that git names.
 */
export function clearDamage({ objectsDir, commonDir }: Repository, stderr: string): boolean {
  const isOurs = objectsDir !== path.join(commonDir, "objects");
  const complaints = stderr
    .split("\n")
    .filter((line) => line.includes(objectsDir) && DAMAGE.test(line));
  if (!isOurs || complaints.length === 0 || fs.lstatSync(objectsDir).isSymbolicLink()) return false;

  for (const complaint of complaints) {
    const pack = /pack-[0-9a-f]+/.exec(complaint)?.[0];
    const names = pack
      ? ["idx", "pack", "rev"].map((extension) => `pack/${pack}.${extension}`)
      : fs.readdirSync(objectsDir).filter((name) => /^[0-9a-f]{2}$/.test(name));
    for (const name of names)
      fs.rmSync(path.join(objectsDir, name), { recursive: true, force: true });
  }
  return true;
}
