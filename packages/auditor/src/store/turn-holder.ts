import fs from "node:fs";
import { hostname } from "node:os";
import path from "node:path";
import { isAlive } from "@agent-hooks/snapshot";
import { hashOf } from "../hash.ts";
import { listFolder } from "./files.ts";

// An empty file's name tells who holds the lock. Without it, a killed holder's lock only lasts longer.

export function signAsHolder(lock: string): void {
  const folder = `${lock}.holder`;
  try {
    fs.rmSync(folder, { recursive: true, force: true });
    fs.mkdirSync(folder);
    fs.writeFileSync(path.join(folder, `${machine()}-${process.pid}`), "");
  } catch {
    // A full disk is reported when the record is saved.
  }
}

export function signOff(lock: string): void {
  fs.rmSync(path.join(`${lock}.holder`, `${machine()}-${process.pid}`), { force: true });
}

/** Of several who wait, only the one that gets to remove the holder's name removes the lock. */
export function breakIfHolderIsDead(lock: string): void {
  const folder = `${lock}.holder`;
  try {
    for (const name of listFolder(folder)) {
      const [where, pid] = name.split("-");
      if (where !== machine() || isAlive(Number(pid))) continue;
      fs.unlinkSync(path.join(folder, name));
      fs.rmdirSync(lock);
    }
  } catch {
    // Another process was first.
  }
}

/** A process id means nothing on another computer, or in another container. */
function machine(): string {
  const namespace = "/proc/self/ns/pid";
  return hashOf([hostname(), fs.existsSync(namespace) ? fs.readlinkSync(namespace) : ""]);
}
