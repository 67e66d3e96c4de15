import {
  checkReading,
  describeReading,
  documentsIn,
  type GuardResult,
  locateRepository,
  readAction,
} from "@agent-hooks/guards";
import { quoteForShell } from "@agent-hooks/protocol";
import type { Command } from "commander";
import { loadConfig } from "../config/index.ts";
import { policyFor } from "../guard/policy.ts";
import { readSwitches } from "../hook/switches.ts";

interface Options {
  agent?: string;
  json?: boolean;
}

const MAX_LISTED = 30;

export function registerExplain(program: Command): void {
  program
    .command("explain")
    .description("Show what the guards decide about a shell command, and why; runs nothing")
    .argument("<command...>", "the command, best in single quotes")
    .option("--agent <type>", "apply this agent's presets (default: main)")
    .option("--json", "print the decision as JSON")
    .action((words: string[], options: Options) => {
      explain(words.length === 1 ? words.join("") : words.map(quoteForShell).join(" "), options);
      process.exitCode = 0;
    })
    .passThroughOptions();
}

function explain(command: string, { agent, json }: Options): void {
  const root = locateRepository(".")?.root ?? process.cwd();
  const { disabled } = readSwitches();
  const { guards, handbook } = policyFor(loadConfig(root), agent, disabled);
  const reading = readAction({ kind: "command", command });
  const result = checkReading(reading, guards);
  if (json) {
    console.log(JSON.stringify(result, null, 2));
    return;
  }
  const [document] =
    handbook === false || result.decision === "deny" ? [] : documentsIn(reading, root, handbook);
  const { runs, changes } = describeReading(reading);
  const lines = [
    ...describeResult(result),
    ...(document ? ["It writes a document, so an agent receives the handbook first."] : []),
    "",
    ...list("Would run:", runs),
    ...list("Would change:", changes),
    `Presets for ${agent ?? "main"}: git ${guards.git ?? "read-only"}, install ${guards.install ?? "ask"}`,
    ...(disabled.size > 0
      ? [`Switched off by AGENT_HOOKS_DISABLE: ${[...disabled].join(", ")}`]
      : []),
  ];
  console.log(lines.join("\n"));
}

function describeResult({ decision, reason }: GuardResult): string[] {
  return reason === undefined ? ["pass: no guard objects."] : [`${decision}: ${reason}`];
}

function list(heading: string, items: string[]): string[] {
  const more = items.length > MAX_LISTED ? [`and ${items.length - MAX_LISTED} more`] : [];
  const lines = [...items.slice(0, MAX_LISTED), ...more].map((item) => `  ${item}`);
  return items.length > 0 ? [heading, ...lines] : [];
}
