import path from "node:path";
import type { TranscriptStep } from "../events.ts";
import { fieldsOf, itemsOf, textOf } from "../wire/payload.ts";
import { quoteForShell } from "../wire/tools.ts";
import { type Row, readRows } from "./json-lines.ts";

/** Reads completed items and not the model's calls, which may be a script that uses many tools. */
export async function* codexSteps(file: string, cwd: string): AsyncGenerator<TranscriptStep> {
  for await (const row of readRows(file, ['"CommandExecution"', '"FileChange"'])) {
    const { type, item } = fieldsOf(row.payload);
    const step = type === "item_completed" ? readItem(fieldsOf(item), cwd) : undefined;
    if (step) yield step;
  }
}

function readItem(item: Row, cwd: string): TranscriptStep | undefined {
  if (item.status !== "completed" && item.status !== "failed") return undefined;
  const succeeded = item.status === "completed";
  if (item.type === "CommandExecution") {
    const words = itemsOf(item.command);
    const script = words[1] === "-lc" || words[1] === "-c" ? textOf(words[2]) : undefined;
    const command = script ?? words.map(quoteForShell).join(" ");
    return { action: { kind: "command", command }, succeeded };
  }
  if (item.type !== "FileChange") return undefined;
  const files = Object.keys(fieldsOf(item.changes)).map((name) => ({
    path: path.resolve(cwd, name),
  }));
  return { action: { kind: "write", files }, succeeded };
}
