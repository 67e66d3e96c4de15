import { applyEdit } from "../mutant.ts";
import { Positions } from "../positions.ts";
import type { MutationReport } from "../report/report.ts";

/** The first mutated line of each mutant with one of the statuses, as it reads with the mutant in it. */
export function linesWith(report: MutationReport, ...statuses: string[]): string[] {
  return Object.values(report.files).flatMap(({ source, mutants }) => {
    const positions = new Positions(source);
    return mutants
      .filter(({ status }) => statuses.includes(status))
      .map(({ location, replacement }) => {
        const [start, end] = [positions.offsetOf(location.start), positions.offsetOf(location.end)];
        const lines = applyEdit(source, { start, end, replacement }).split("\n");
        return lines[location.start.line - 1]?.trim() ?? "";
      });
  });
}

/** Every mutant that is not plainly killed, and whatever went wrong or was slow. */
export function outcomeOf(report: MutationReport): Record<string, string[]> {
  const statuses = ["Survived", "NoCoverage", "Timeout", "RuntimeError", "Ignored", "Pending"];
  const entries: [string, string[]][] = [
    ...statuses.map((status): [string, string[]] => [status, linesWith(report, status)]),
    ["problems", report.config.problems],
    ["notes", report.config.notes],
  ];
  return Object.fromEntries(entries.filter(([, lines]) => lines.length > 0));
}
