import { findHost, HOSTS } from "@agent-hooks/protocol";
import type { Command } from "commander";
import { diagnose } from "../doctor/diagnose.ts";
import type { Diagnosis, Section } from "../doctor/diagnosis.ts";
import { oneLine } from "../report/index.ts";
import { MARKS, styleFor } from "../report/style.ts";

const TONES = { ok: "good", warning: "warn", problem: "bad" } as const;
const LONGEST_LINE = 600;

export function registerDoctor(program: Command): void {
  program
    .command("doctor")
    .description("Prove that the installed hooks work; exit 1 if they do not")
    .option("--host <hosts...>", `any of ${Object.keys(HOSTS).join(", ")} (default: those set up)`)
    .option("--json", "print the findings as JSON")
    .action(async ({ host = [], json }: { host?: string[]; json?: boolean }) => {
      const named = new Set(host.flatMap((word) => word.split(",")));
      const sections = await diagnose(process.cwd(), [...named].map(findHost));
      const healthy = count(sections, "problem") === 0;
      console.log(json ? JSON.stringify({ healthy, sections }, null, 2) : render(sections));
      process.exitCode = healthy ? 0 : 1;
    });
}

function render(sections: Section[]): string {
  const style = styleFor({});
  const linesOf = (diagnosis: Diagnosis): string[] => {
    const tone = TONES[diagnosis.status];
    const fix =
      "fix" in diagnosis ? [`    ${style.muted(oneLine(diagnosis.fix, LONGEST_LINE))}`] : [];
    return [`  ${style[tone](MARKS[tone])} ${oneLine(diagnosis.message, LONGEST_LINE)}`, ...fix];
  };
  const paragraphs = sections.map(({ title, diagnoses }) =>
    [style.bold(title), ...diagnoses.flatMap(linesOf)].join("\n"),
  );
  return [...paragraphs, style.bold(conclusion(sections))].join("\n\n");
}

function conclusion(sections: Section[]): string {
  const [problems, warnings] = [count(sections, "problem"), count(sections, "warning")];
  if (problems > 0) return `${problems} ${problems === 1 ? "problem" : "problems"} to mend.`;
  return warnings > 0 ? "The hooks work. Mind what is marked with !" : "The hooks work.";
}

function count(sections: Section[], status: Diagnosis["status"]): number {
  return sections.flatMap(({ diagnoses }) => diagnoses).filter((each) => each.status === status)
    .length;
}
