import path from "node:path";
import { readText } from "../files/disk.ts";
import { locateRepository } from "../files/repository.ts";

/** Whether a local branch or a tag has this name. */
export function isRef(name: string, cwd: string): boolean {
  const repository = locateRepository(cwd);
  if (!repository || name.includes("..")) return false;
  const packed = readText(path.join(repository.commonDir, "packed-refs")) ?? "";
  return [`refs/heads/${name}`, `refs/tags/${name}`].some(
    (ref) =>
      readText(path.join(repository.commonDir, ref)) !== undefined || packed.includes(` ${ref}\n`),
  );
}

export function isCurrentBranch(name: string, cwd: string): boolean {
  const gitDir = locateRepository(cwd)?.gitDir;
  const head = gitDir && readText(path.join(gitDir, "HEAD"));
  return head?.trim() === `ref: refs/heads/${name}`;
}
