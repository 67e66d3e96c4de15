import { type Objection, shown } from "./objection.ts";
import type { BlindSpot } from "./reading.ts";

export function unreadable({ source, cause }: BlindSpot): Objection {
  const subject = shown(source);
  const message =
    `\`${subject}\` cannot be read, because ${cause}, and it could hide a guarded command. ` +
    "Write the command out plainly. If you need another command's output for that, run that one first.";
  return { decision: "deny", rule: "unreadable", subject, message };
}

export function pastLimit(limit: string): Objection {
  const message =
    `This command cannot be read, because ${limit}. Split it into smaller, plainly written ` +
    "commands, and write large files with your file tool.";
  return { decision: "deny", rule: "limit", subject: "the whole command", message };
}
