import { type Objection, shown, subjectOf } from "../objection.ts";
import type { FileWrite, Invocation, Reading } from "../reading.ts";
import { isKnown } from "../shell/markers.ts";
import { unreadable } from "../unreadable.ts";
import { type Harm, lossOf } from "./destructive.ts";
import { parseGitCall } from "./git-call.ts";
import { damageOf } from "./git-directory.ts";
import { DISCARDS_BY_PIPE, discardsByPipe } from "./piped-discards.ts";
import { onlyInspects } from "./read-only.ts";
import { SKIPS_CHECKS, skipsChecks, uninstallsHooks } from "./skipped-checks.ts";
import { isGitSubcommand } from "./subcommands.ts";

const NOT_INSPECTION: Harm = {
  does: "is not an inspection, and git is read-only for this agent",
  instead:
    "Use git only to look (status, diff, log, show and their like). Change files with your edit " +
    "tools, leave your work uncommitted, and tell the user which git command they should run.",
};

const DELETES_HISTORY: Harm = {
  does: "deletes the repository's history",
  instead: "Leave this to the user.",
};

export function checkGit(
  invocation: Invocation,
  reading: Reading,
  preset: "read-only" | "non-destructive",
): Objection | undefined {
  if (discardsByPipe(invocation, reading)) {
    return denial("git.loses-work", shown(invocation.source), DISCARDS_BY_PIPE);
  }
  if (uninstallsHooks(invocation)) {
    return denial("git.skips-checks", subjectOf(invocation), SKIPS_CHECKS);
  }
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

export function checkGitDirectory(write: FileWrite, cwd: string): Objection | undefined {
  const damage = damageOf(write, cwd);
  if (!damage) return undefined;
  const subject = shown(write.source ?? write.path);
  return damage === "hook"
    ? denial("git.skips-checks", subject, SKIPS_CHECKS)
    : denial("git.loses-work", subject, DELETES_HISTORY);
}

function denial(rule: string, subject: string, { does, instead }: Harm): Objection {
  return { decision: "deny", rule, subject, message: `\`${subject}\` ${does}. ${instead}` };
}
