import { readFileSync } from "node:fs";
import { decodeText } from "@agent-hooks/protocol/settings-file";

export function readIfThere(file: string): string | undefined {
  try {
    return decodeText(readFileSync(file));
  } catch {
    return undefined;
  }
}
