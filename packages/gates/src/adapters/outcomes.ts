import type { Job } from "../engine/job.ts";
import type { GateFinding } from "../results.ts";
import type { Outcome } from "./adapter.ts";

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** For a tool that looked at `checked` files. With none, it has proved nothing. */
export function judged(checked: number, findings: GateFinding[], command?: string): Outcome {
  if (findings.length > 0) {
    const files = new Set(findings.flatMap((finding) => finding.file ?? [])).size;
    const where = files > 0 ? ` in ${count(files, "file")}` : "";
    return {
      status: "failed",
      summary: count(findings.length, "finding") + where,
      findings,
      command,
    };
  }
  if (checked === 0) return excluded();
  return { status: "passed", summary: `${count(checked, "file")} checked`, findings, command };
}

export function excluded(): Outcome {
  const summary = "Nothing to check: the project's settings leave these files out.";
  return { status: "skipped", summary, findings: [] };
}

/** The answer of an adapter that serves one gate. */
export function only(job: Job, outcome: Outcome): Record<string, Outcome> {
  return { [job.check.gate]: outcome };
}
