import fs from "node:fs";
import path from "node:path";
import picomatch from "picomatch";
import { BUILD_FOLDERS } from "../coverage/scope.ts";
import { staysInside } from "../files/disk.ts";
import { TOOLCHAINS } from "../toolchains/list.ts";

/**
 * Ignored files that code needs in order to load. It is an allowlist, because an ignored
 * helper of the tests or tool config would change the very run that a scratch checkout is made for.
 */
const isNeeded = picomatch(
  [
    ".env",
    ".env.*",
    "*.{so,dylib,wasm,mo}",
    "*.{generated,gen}.*",
    "{generated,__generated__,gen}",
    ...BUILD_FOLDERS,
    ...Object.values(TOOLCHAINS).flatMap(({ neededIgnored }) => neededIgnored),
  ],
  { dot: true },
);

const MOST_BYTES = 200 * 1024 * 1024;
const MOST_FILES = 20_000;

export interface NeededFile {
  entry: string;
  changedAt: number;
}

/** Those of the live tree's `ignored` entries that a scratch checkout needs, file by file. */
export function listNeededFiles(ignored: string[], live: string): NeededFile[] {
  const entries = ignored
    .map((entry) => entry.replace(/\/$/, ""))
    .filter(
      (entry) =>
        isNeeded(path.posix.basename(entry)) ||
        Object.values(TOOLCHAINS).some(({ needsIgnored }) => needsIgnored?.(live, entry)),
    );
  const files: NeededFile[] = [];
  let bytesLeft = MOST_BYTES;
  function add(entry: string): void {
    const file = path.join(live, entry);
    const stat = fs.statSync(file, { throwIfNoEntry: false });
    if (!stat || files.length >= MOST_FILES) return;
    if (fs.lstatSync(file).isDirectory()) {
      if (Object.values(TOOLCHAINS).some(({ isInstallation }) => isInstallation(file))) return;
      for (const name of fs.readdirSync(file)) add(path.posix.join(entry, name));
    } else if (stat.isFile() && stat.size <= bytesLeft) {
      files.push({ entry, changedAt: stat.ctimeMs });
      bytesLeft -= stat.size;
    }
  }
  // Single files first, so that a large build cannot crowd out a .env.
  const isFolder = (entry: string): number => Number(ignored.includes(`${entry}/`));
  for (const entry of entries.sort((a, b) => isFolder(a) - isFolder(b))) add(entry);
  return files;
}

/** Copies, never links: a build in the scratch checkout must not overwrite the live tree's. */
export function copyNeededFiles(files: NeededFile[], live: string, scratch: string): void {
  for (const { entry } of files) {
    const to = path.join(scratch, entry);
    if (!staysInside(scratch, entry) || fs.lstatSync(to, { throwIfNoEntry: false })) continue;
    fs.mkdirSync(path.dirname(to), { recursive: true });
    fs.copyFileSync(path.join(live, entry), to, fs.constants.COPYFILE_FICLONE);
  }
}
