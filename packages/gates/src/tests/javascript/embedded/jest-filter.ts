import { isSelected } from "./reporting.ts";

/** Version 29 wants objects, and version 30 paths. */
export default async function filter(files: string[]): Promise<{ filtered: unknown[] }> {
  const selected = files.filter(isSelected);
  const wantsPaths = Number(process.env.AGENT_HOOKS_JEST_VERSION) >= 30;
  return { filtered: wantsPaths ? selected : selected.map((test) => ({ test })) };
}
