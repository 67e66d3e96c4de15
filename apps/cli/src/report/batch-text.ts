import type { BatchReport } from "../batch/batch-report.ts";
import { type TaskView, viewOfBatch } from "./batch-view.ts";
import { oneLine } from "./plain.ts";
import { MARKS, type Style, styleFor, type TextOptions } from "./style.ts";
import { evidenceLines, nextLine, paragraphs, verdictLines } from "./text.ts";
import { firstOf } from "./wording.ts";

const MAX_FAILURES = 3;
const LABEL_WIDTH = 9;

export function batchAsText(report: BatchReport, options: TextOptions = {}): string {
  const style = styleFor(options);
  const view = viewOfBatch(report);
  return paragraphs([
    verdictLines(view, style),
    ...view.tasks.map((task) => taskLines(task, style, briefEvidence(task))),
    view.next ? [nextLine(view.next, style)] : [],
  ]);
}

/** One task with all of its audit. */
export function taskAsText(report: BatchReport, id: string, options: TextOptions = {}): string {
  const style = styleFor(options);
  const tasks = viewOfBatch(report).tasks.filter((task) => task.id === id);
  return paragraphs(
    tasks.flatMap((task) => [
      taskLines({ ...task, next: undefined }, style, []),
      ...(task.record ? evidenceLines(task.record, style) : []),
      task.next ? [nextLine(task.next, style)] : [],
    ]),
  );
}

type Field = [label: string, text: string | undefined];

function taskLines(task: TaskView, style: Style, evidence: Field[]): string[] {
  const { id, label, tone, why, effort, claim, diff, next } = task;
  const measured = claim?.isContradicted ? style.bad(claim.measured) : claim?.measured;
  const fields: Field[] = [
    ["said", claim?.said],
    ["measured", measured],
    ...evidence,
    ["holds up", task.holdsUp],
    ["diff", diff && `${diff.size}  ${style.command(diff.command)}`],
    ...task.earlier.map((command): Field => ["earlier", style.command(command)]),
    ["log", tone === "good" ? undefined : task.log],
    ["next", next && `${next.advice} ${style.command(next.command)}`],
  ];
  const head = `${style[tone](MARKS[tone])} ${style.bold(id)}  ${style[tone](label)}`;
  return [
    `${head}${why && `: ${why}`}${effort && style.muted(` (${effort})`)}`,
    ...fields.flatMap(([name, text]) =>
      text ? [`    ${style.muted(name.padEnd(LABEL_WIDTH))} ${text}`] : [],
    ),
  ];
}

/** The first failures, and each finding that `accept` would confirm. */
function briefEvidence({ id, tone, why, record }: TaskView): Field[] {
  if (!record || tone === "good") return [];
  const failures = record.gates
    .flatMap(({ problems }) => problems)
    .flatMap((problem) => {
      if (problem.failures.length === 0) return [`${problem.title}: ${problem.summary}`];
      if (problem.tone !== "bad") return [];
      return problem.failures.map(({ place, message }) => `${place} ${message}`);
    });
  const { shown, more } = firstOf(failures, MAX_FAILURES);
  const findings = record.findings.filter(
    ({ effect, message }) => effect !== "note" && message !== why,
  );
  return [
    ...shown.map((failure): Field => ["failure", oneLine(failure, 200)]),
    ["", more > 0 ? `… and ${more} more: agent-hooks report ${id}` : undefined],
    ...findings.map(({ place, message }): Field => ["found", `${place} ${message}`.trim()]),
  ];
}
