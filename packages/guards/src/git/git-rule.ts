import path from "node:path";
import { isInside } from "../files/disk.ts";
import { locateRepository } from "../files/repository.ts";
import { type Objection, shown, subjectOf } from "../objection.ts";
import type { FileWrite, Invocation } from "../reading.ts";
import { isKnown } from "../shell/markers.ts";
import { unreadable } from "../unreadable.ts";
import { type Harm, lossOf } from "./destructive.ts";
import { parseGitCall } from "./git-call.ts";
import { onlyInspects } from "./read-only.ts";
import { SKIPS_CHECKS, skipsChecks } from "./skipped-checks.ts";
import { isGitSubcommand } from "./subcommands.ts";

const NOT_INSPECTION: Harm = {
  does: "is not an inspection, and git is read-only for this agent",
  instead:
    "Use git only to look (status, diff, log, show and their like). Change files with your edit " +
    "tools, leave your work uncommitted, and tell the user which git command they should run.",
};

const DELETES_REPOSITORY: Harm = {
  does: "deletes the repository with all its history",
  instead: "Leave this to the user.",
};

export function checkGit(
  invocation: Invocation,
  preset: "read-only" | "non-destructive",
): Objection | undefined {
  if (invocation.program !== "git") return undefined;
  const call = parseGitCall(invocation);
  if (invocation.guessed && !isGitSubcommand(call.subcommand)) return undefined;
  if (!isKnown(call.subcommand)) {
    const cause = "its git subcommand is only known at run time";
    return unreadable({ source: invocation.source, cause });
  }
  // Help cannot be abbreviated: `git reset --h` is a hard reset.
  const asksForHelp = call.given.options.some(({ name }) => name === "-h" || name === "--help");
  if (asksForHelp || onlyInspects(call)) return undefined;

  const subject = subjectOf(invocation);
  if (preset === "read-only") return denial("git.read-only", subject, NOT_INSPECTION);
  const loss = lossOf(call);
  if (loss) return denial("git.loses-work", subject, loss);
  return skipsChecks(call) ? denial("git.skips-checks", subject, SKIPS_CHECKS) : undefined;
}

/** The two ways to do git's harm without git: removing the repository, or one of its hooks. */
export function checkGitDirectory(write: FileWrite, cwd: string): Objection | undefined {
  if (write.effect !== "remove" || !write.path.includes(".git")) return undefined;
  const commonDir = locateRepository(cwd)?.commonDir;
  if (commonDir === undefined) return undefined;
  const subject = shown(write.source ?? write.path);
  if (write.path === commonDir) return denial("git.loses-work", subject, DELETES_REPOSITORY);
  const isHook =
    isInside(write.path, path.join(commonDir, "hooks")) && !write.path.endsWith(".sample");
  return isHook ? denial("git.skips-checks", subject, SKIPS_CHECKS) : undefined;
}

function denial(rule: string, subject: string, { does, instead }: Harm): Objection {
  return { decision: "deny", rule, subject, message: `\`${subject}\` ${does}. ${instead}` };
}
