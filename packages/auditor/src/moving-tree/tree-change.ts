import fs from "node:fs";
import path from "node:path";
import { quoteForShell } from "@agent-hooks/protocol";
import { diffTrees, keepTree, type Repository, takeSnapshot } from "@agent-hooks/snapshot";
import type { AuditedTree } from "../audited-tree.ts";
import type { Finding } from "../record.ts";
import { listed, messageOf } from "../wording.ts";

/** More paths than this make a command too long to read, so they go into a file. */
const MAX_PATHS_IN_COMMAND = 8;

/** Says how the working tree differs from the one that was audited, and how to get that back. */
export async function findTreeChange(
  repository: Repository,
  audited: AuditedTree,
): Promise<Finding | undefined> {
  const now = await takeSnapshot(repository, { alsoInclude: audited.alsoIncluded });
  if (now === audited.id) return undefined;

  const changes = await diffTrees(repository, audited.id, now);
  const created = changes
    .filter(({ status }) => status === "added" || status === "renamed")
    .map((change) => change.path);
  const altered = changes
    .filter(({ status }) => status !== "added")
    .map((change) => change.previousPath ?? change.path);

  const sentences = ["The tree changed while the gates ran, through a gate or another writer."];
  if (created.length > 0) {
    sentences.push(`Created: ${listed(created)}. Add what a gate writes to .gitignore.`);
  }
  if (altered.length > 0) {
    sentences.push(
      `Changed: ${listed(altered)}.`,
      await howToRestore(repository, audited.id, altered),
    );
  }
  return {
    kind: "tree-changed",
    effect: "unverified",
    message: sentences.join(" "),
    file: altered[0] ?? created[0],
    mendable: true,
  };
}

/** For when no snapshot can be taken after the gates, as on a full disk. `written` is all that is known. */
export async function describeUnknownTree(
  repository: Repository,
  audited: AuditedTree,
  written: string[],
  error: unknown,
): Promise<Finding> {
  const sentences = [
    `Could not tell whether the tree changed while the gates ran (${messageOf(error)}).`,
  ];
  if (written.length > 0) {
    sentences.push(
      `Written: ${listed(written)}.`,
      await howToRestore(repository, audited.id, written),
    );
  }
  return { kind: "tree-unknown", effect: "unverified", message: sentences.join(" ") };
}

/** Never rejects: on a full disk, the person must still learn which files were changed. */
async function howToRestore(
  repository: Repository,
  tree: string,
  files: string[],
): Promise<string> {
  // The store's own, because a held baseline's objects go when the audit ends.
  const objectsDir = path.join(repository.storeDir, "objects");
  try {
    await keepTree(repository, tree, objectsDir).catch((error: unknown) => {
      // Unpacked, the snapshot still lasts for some days.
      if (repository.objectsDir !== objectsDir) throw error;
    });
    const command = restoreCommand({ ...repository, objectsDir }, tree, files);
    return `To get the earlier content back, run:\n${command}`;
  } catch (error) {
    return `The way back to the earlier content could not be stored: ${messageOf(error)}`;
  }
}

function restoreCommand(repository: Repository, tree: string, files: string[]): string {
  const objects = JSON.stringify(repository.objectsDir);
  const alternates = repository.objectsDir.includes(path.delimiter)
    ? objects
    : repository.objectsDir;
  const git = `git -C ${quoteForShell(repository.root)} -c core.autocrlf=false --literal-pathspecs`;
  const restore = `GIT_ALTERNATE_OBJECT_DIRECTORIES=${quoteForShell(alternates)} ${git} restore --source=${tree}`;
  const isPrintable = files.every((file) => !/\p{Cc}/u.test(file));
  if (files.length <= MAX_PATHS_IN_COMMAND && isPrintable) {
    return `${restore} -- ${files.map(quoteForShell).join(" ")}`;
  }
  const list = path.join(repository.storeDir, "recovery", `${tree}-${Date.now()}`);
  fs.mkdirSync(path.dirname(list), { recursive: true });
  fs.writeFileSync(list, files.join("\0"));
  return `${restore} --pathspec-file-nul --pathspec-from-file=${quoteForShell(list)}`;
}
