// What the command prints, as paragraphs. An empty one is left out.
import path from "node:path";
import type { GatePlan, GateResult, PlannedGate } from "@agent-hooks/gates";
import type { HostAdapter } from "@agent-hooks/protocol";
import { decodeText } from "@agent-hooks/protocol/settings-file";
import { CONFIG_FILE, LAUNCHER, oneLine, plain, takesColor } from "agent-hooks/setup";
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import picocolors from "picocolors";
import type { FileChange, Plan } from "../plan/plan.ts";

const COMMAND = `node ${LAUNCHER}`;
// By itself picocolors paints a pipe wherever `CI` is set, which spoils a saved diff.
const colors = picocolors.createColors(takesColor(process.stdout));

export function describeGates({ gates, checks }: GatePlan): string {
  const toolsOf = ({ name, blocking, unset }: PlannedGate): string => {
    if (unset?.reason === "off") return colors.dim("switched off");
    if (unset) return `${colors.yellow("no tool yet.")} To add one: ${unset.advice}`;
    const tools = checks
      .filter((check) => check.gate === name)
      .map((check) => check.tool + (check.optional ? " (if installed)" : ""));
    return [...new Set(tools)].join(", ") + (blocking ? "" : colors.dim(" (only reports)"));
  };
  const hasTests = gates.some(({ name, unset }) => name === "tests" && unset?.reason !== "no-tool");
  return section("Gates", [
    ...table(gates.map((gate) => [oneLine(gate.name), toolsOf(gate)])),
    ...(hasTests ? [] : ["Until there are tests to run, no work can be verified."]),
  ]);
}

export function describePlan({ changes, runtime, notes }: Plan): string {
  const rows = changes.map((change): Row => [verbFor(change), oneLine(change.name)]);
  if (runtime !== "keep") rows.push([runtime, "the runtime, inside git's own folder"]);
  return section("Plan", [...table(rows), ...notes.map((note) => colors.dim(plain(note)))]);
}

function verbFor({ before, after }: FileChange): string {
  if (!before) return "create";
  return after ? "change" : "delete";
}

export function describeDiff({ name, before, after }: FileChange): string {
  const textOf = (bytes?: Uint8Array): string => (bytes ? plain(decodeText(bytes)) : "");
  const [from, to] = [before ? `a/${name}` : "/dev/null", after ? `b/${name}` : "/dev/null"];
  const options = { context: 3, headerOptions: FILE_HEADERS_ONLY };
  return createTwoFilesPatch(from, to, textOf(before), textOf(after), undefined, undefined, options)
    .replace(/^\+.*/gm, colors.green)
    .replace(/^-.*/gm, colors.red)
    .trimEnd();
}

export function describeHealth(results: GateResult[]): string {
  const rowsOf = (gates: GateResult[]): string[] =>
    table(gates.map((gate) => [oneLine(gate.name), oneLine(gate.summary)]));
  const red = results.filter((gate) => gate.status === "failed" && gate.blocking);
  const unchecked = results.filter((gate) => gate.status === "error");
  if (red.length === 0 && unchecked.length === 0) {
    const hasPassed = results.some((gate) => gate.status === "passed");
    return hasPassed ? "No blocking gate fails today." : "";
  }
  const advice = red.some((gate) => gate.name === "tests")
    ? "No work can be verified while tests fail, whoever broke them."
    : "An agent answers only for the faults that it adds.";
  return [
    section("This project is already red", red.length > 0 ? [...rowsOf(red), advice] : []),
    section("Could not check", rowsOf(unchecked)),
    `For the details, run: ${COMMAND} gates`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** `ignored`: those of the plan's files that git ignores. */
export function describeNextSteps(plan: Plan, hosts: HostAdapter[], ignored: string[]): string {
  const names = plan.changes.map(({ name }) => name).filter((name) => !ignored.includes(name));
  const commit =
    "Commit the new files. An audit takes its rules from before the work that it judges.\n" +
    `       git add ${[...new Set(names.map(shorten))].map(forShell).join(" ")}`;
  const effect = ignored.includes(CONFIG_FILE)
    ? "audits will not read it"
    : "other clones will lack them";
  const steps = [
    ...(names.length > 0 ? [commit] : []),
    ...(ignored.length > 0 ? [`Git ignores ${ignored.join(", ")}: ${effect}.`] : []),
    ...hosts.map(({ title, settings }) => `${title}: ${settings.trust.instruction}`),
    `Prove that the hooks work: ${COMMAND} doctor`,
  ];
  return section(
    "Next",
    steps.map((step, index) => `${index + 1}. ${step}`),
  );
}

/** Our own folder can be added whole. */
function shorten(name: string): string {
  const folder = path.posix.dirname(LAUNCHER);
  return name.startsWith(`${folder}/`) ? folder : name;
}

function forShell(name: string): string {
  return /^[\w./][\w./-]*$/.test(name) ? name : `'./${name.replaceAll("'", "'\\''")}'`;
}

type Row = [label: string, text: string];

function table(rows: Row[]): string[] {
  const width = Math.max(...rows.map(([label]) => label.length));
  return rows.map(([label, text]) => `${label.padEnd(width)}  ${text}`);
}

function section(title: string, lines: string[]): string {
  return lines.length === 0 ? "" : [colors.bold(title), ...lines].join("\n  ");
}
