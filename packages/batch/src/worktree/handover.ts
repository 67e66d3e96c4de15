import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { writePrivateFile } from "@agent-hooks/snapshot";
import * as z from "zod/mini";
import type { Worktree } from "./worktrees.ts";

const storedSchema = z.object({
  version: z.literal(1),
  /** The commit that the agent was given. Absent while the setup has the worktree. */
  base: z.optional(z.string()),
  /** What the setup brought that no commit may hold. A folder ends in `/`. */
  withheld: z.array(z.string()),
  /** The hash of each of those files, by which a copy is known. */
  contents: z.array(z.string()),
});

/** How a worktree stood when its setup or its agent got it. It is stored for a resume. */
export interface Handover extends Omit<z.infer<typeof storedSchema>, "version"> {
  /** By the file system's clock. A file that is older was not touched since. */
  at: number;
}

const SECRET_BYTES = { least: 8, most: 64 * 1024 };

const fileOf = ({ gitDir }: Pick<Worktree, "gitDir">): string =>
  path.join(gitDir, "agent-hooks-handover.json");

export function handOver(
  worktree: Worktree,
  { base, withheld = [] }: Partial<Handover> = {},
): Handover {
  const contents = withheld.flatMap((file) => contentOf(path.join(worktree.dir, file)) ?? []);
  const facts = { base, withheld, contents };
  writePrivateFile(fileOf(worktree), JSON.stringify({ version: 1, ...facts }), { durable: true });
  return { ...facts, at: fs.statSync(fileOf(worktree)).mtimeMs };
}

export function readHandover(worktree: Pick<Worktree, "gitDir">): Handover | undefined {
  try {
    const { base, withheld, contents } = storedSchema.parse(
      JSON.parse(fs.readFileSync(fileOf(worktree), "utf8")),
    );
    return { base, withheld, contents, at: fs.statSync(fileOf(worktree)).mtimeMs };
  } catch {
    return undefined;
  }
}

export function isWithheld({ withheld }: Handover, file: string): boolean {
  return withheld.some((entry) => holds(entry, file));
}

export function isCopyOfWithheld({ contents }: Handover, file: string): boolean {
  return contents.length > 0 && contents.includes(contentOf(file) ?? "");
}

function contentOf(file: string): string | undefined {
  const stat = fs.lstatSync(file, { throwIfNoEntry: false });
  if (!stat?.isFile() || stat.size < SECRET_BYTES.least || stat.size > SECRET_BYTES.most)
    return undefined;
  return createHash("sha256").update(fs.readFileSync(file)).digest("hex");
}

export function holds(entry: string, other: string): boolean {
  return entry === other || (entry.endsWith("/") && other.startsWith(entry));
}
