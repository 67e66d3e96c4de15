import type { AuditRecord } from "@agent-hooks/auditor";
import { recordAsText } from "./text.ts";

export type Format = "text" | "json";

/** The whole output, with its last newline. */
export function renderRecord(record: AuditRecord, format: Format = "text"): string {
  return format === "json" ? asJson(record) : recordAsText(record);
}

/** JSON.stringify leaves alone some characters that terminals and CI logs obey. */
function asJson(value: unknown): string {
  const obeyed = /[\u007F-\u009F\u2028-\u202E\u2066-\u2069]|#(?=#(vso)?\[)/gi;
  const escaped = (char: string): string =>
    `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value, null, 2).replace(obeyed, escaped)}\n`;
}
