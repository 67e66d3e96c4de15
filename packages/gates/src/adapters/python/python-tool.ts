import type { Program, Toolbox } from "../../tools/toolbox.ts";

/** Locates a Python tool that only reads files. */
export function pythonTool(name: string): (tools: Toolbox) => Program {
  return (tools) => tools.pythonTool(name, { standalone: true });
}
