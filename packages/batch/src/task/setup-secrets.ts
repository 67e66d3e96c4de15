import fs from "node:fs";
import path from "node:path";
import { maskFor } from "@agent-hooks/gates";
import { type FileChange, openTree, type TreeReader } from "@agent-hooks/snapshot";
import type { BatchContext } from "../context.ts";
import { isTouched } from "../worktree/own-files.ts";
import { changesBetween } from "./barred.ts";
import { type Draft, draftCommit, isSubmoduleUpdate, type Work } from "./draft-commit.ts";

const SECRET_NAME =
  /^(\.env.*|.*\.(env|pem|key|p12|pfx|jks|keystore|tfvars)|\.(netrc|pgpass|pypirc|dev\.vars)|id_(rsa|dsa|ecdsa|ed25519)|(.*[._-])?(secrets?|credentials?|token|passwords?)(\.(json|ya?ml|toml|ini|txt))?)$/i;
const TEMPLATE = /\.(example|sample|template|dist)$/;

/** A commit of what the setup changed, but for secrets, and repositories of its own making. */
export async function draftSetup(context: BatchContext, work: Work): Promise<Draft> {
  return draftCommit(context, {
    ...work,
    handover: { ...work.handover, withheld: await findWithheld(work) },
  });
}

async function findWithheld(work: Work): Promise<string[]> {
  const { source, parent, snapshot, handover } = work;
  const changes = (await changesBetween(source, parent, snapshot)).filter(
    ({ path: file, status, type }) =>
      status === "added" ||
      (status === "modified" && (type === "repository" || isTouched(source.root, file, handover))),
  );
  if (changes.length === 0) return [];
  const [before, after] = await Promise.all([openTree(source, parent), openTree(source, snapshot)]);
  const mask = maskFor(source.root);

  async function mustStayOut(change: FileChange): Promise<boolean> {
    if (change.type === "repository") return !(await isSubmoduleUpdate(work, change));
    if (change.status === "added" && looksPrivate(source.root, change.path)) return true;
    const old = new Set((await textOf(before, change.path))?.split("\n"));
    const lines = (await textOf(after, change.path))?.split("\n");
    const added = lines?.filter((line) => !old.has(line)).join("\n");
    return added === undefined || mask(added) !== added;
  }

  const withheld: string[] = [];
  for (const change of changes) if (await mustStayOut(change)) withheld.push(change.path);
  return withheld;
}

/** By its name, or because it is closed to others, unlike the files that git wrote. */
function looksPrivate(dir: string, file: string): boolean {
  const isClosed = (name: string): boolean =>
    (fs.lstatSync(path.join(dir, name)).mode & 0o044) === 0;
  const name = path.basename(file);
  return (SECRET_NAME.test(name) && !TEMPLATE.test(name)) || (isClosed(file) && !isClosed(".git"));
}

/** Nothing for a file that is too large to scan. */
function textOf(tree: TreeReader, file: string): Promise<string | undefined> {
  return tree.read(file).then(
    (text) => text ?? "",
    () => undefined,
  );
}
