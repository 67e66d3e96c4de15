// What a seal must cover on this machine.
import fs from "node:fs";
import path from "node:path";
import { type Machine, readMounts } from "./seal-plan.ts";

/** Throws if a program listens on a socket that cannot be found, since a call to it would not show. */
export function surveyMachine(): Machine {
  const mounts = readMounts(fs.readFileSync("/proc/self/mountinfo", "utf8"));
  const table = fs.readFileSync("/proc/net/unix", "utf8");
  const bound = [...table.matchAll(/^\w+:(?: +\w+){6} ([^@\n].*)/gm)].map(([, name = ""]) => name);
  if (!bound.every(path.isAbsolute)) throw new Error("A socket has a relative path.");
  // Those of another container come through a mount.
  const shared = mounts
    .filter(({ isLocal }) => isLocal)
    .flatMap(({ point }) => [
      point,
      ...entriesOf(point, "isSocket").map((name) => path.join(point, name)),
    ]);
  const isSocket = (file: string): boolean =>
    fs.existsSync(file) && fs.statSync(file, { throwIfNoEntry: false })?.isSocket() === true;
  return {
    mounts,
    foldersIn: (folder) => entriesOf(folder, "isDirectory"),
    sockets: [...new Set([...bound, ...shared])].filter(isSocket),
  };
}

function entriesOf(folder: string, kind: "isDirectory" | "isSocket"): string[] {
  try {
    const entries = fs.readdirSync(folder, { withFileTypes: true });
    return entries.filter((entry) => entry[kind]()).map(({ name }) => name);
  } catch {
    return [];
  }
}
