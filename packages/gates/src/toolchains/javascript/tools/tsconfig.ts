import path from "node:path";
import {
  listAt,
  parseJson,
  type Table,
  textAt,
  textsAt,
  valueAt,
} from "@agent-hooks/languages/documents";
import type { TreeReader } from "@agent-hooks/snapshot";
import { joinPath } from "../../../files/paths.ts";

export interface TsConfig {
  /** Relative to the repository's root. */
  file: string;
  content: Table;
  references: string[];
  /** With `"files": []` it only points to others, and `tsc` passes it without checking anything. */
  isSolution: boolean;
}

/** The file that `--project` or a reference means, which may name its folder. */
export function configPath(dir: string, target: string): string {
  return target.endsWith(".json") ? joinPath(dir, target) : joinPath(dir, target, "tsconfig.json");
}

/** Whether the project's own `tsc` checks only what changed since its last run. */
export function isIncremental({ content }: TsConfig): boolean {
  return ["incremental", "composite"].some(
    (key) => valueAt(content, `compilerOptions.${key}`) === true,
  );
}

/** These configs and all that they refer to, each once. */
export async function withReferences(files: TreeReader, entries: string[]): Promise<TsConfig[]> {
  const configs: TsConfig[] = [];
  const reached = new Set(entries);
  for (const file of reached) {
    const content = parseJson(await files.read(file));
    const references = listAt(content, "references").map((entry) =>
      configPath(path.posix.dirname(file), textAt(entry, "path") ?? "."),
    );
    const listsNothing = ["files", "include"].every((key) => textsAt(content, key).length === 0);
    const isSolution = listsNothing && ("files" in content || "include" in content);
    configs.push({ file, content, references, isSolution });
    for (const reference of references) reached.add(reference);
  }
  return configs;
}
