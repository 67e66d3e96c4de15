import type { Check } from "../plan.ts";
import type { ToolAdapter, ToolSettings } from "../tools/adapter.ts";
import { ADAPTERS, adapterOf } from "./list.ts";

/** Tools that walk folders skip what these list. */
const IGNORE_FILES = [".gitignore", ".ignore"];

/** What is known of a check's tool before it runs. Nothing for a command. */
export function toolOf(
  check: Check,
): Pick<ToolAdapter, "language" | "settings" | "usualOrder" | "runsByName"> | undefined {
  return adapterOf(check);
}

/** Where the settings live of a check's tool, and of the tools among the `words` of its command. */
export function settingsOfTools(check: Check, words: Set<string>): ToolSettings[] {
  const own = adapterOf(check);
  const called = ADAPTERS.filter((adapter) => words.has(adapter.tool));
  const tools = [...(own ? [own] : []), ...called];
  const walksFolders = tools.some(({ accepts, language }) => accepts && language !== "any");
  return [
    ...tools.map((tool) => tool.settings),
    ...(walksFolders ? [{ files: IGNORE_FILES }] : []),
  ];
}
