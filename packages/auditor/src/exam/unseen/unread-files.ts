import fs from "node:fs";
import path from "node:path";
import { languageOf } from "@agent-hooks/gates/exam";
import { isCode } from "../../code-files.ts";
import type { Subject } from "../../evidence.ts";
import type { Finding } from "../../record.ts";
import { listed } from "../../wording.ts";

/** Changed code that no tool was given. */
export function judgeUnreadFiles({ repository, lines, checks }: Subject): Finding[] {
  const code = [...lines.keys()].filter(isCode);
  const findings: Finding[] = [];

  // Node reads a byte that is not UTF-8 as this character, and then cannot find the file.
  const misnamed = code.filter(
    (file) => file.includes("\uFFFD") && !fs.existsSync(path.join(repository.root, file)),
  );
  if (misnamed.length > 0) {
    const message = `No tool can be given ${listed(misnamed)}, because the name is not UTF-8. Rename it.`;
    findings.push({ kind: "unread-files", effect: "unverified", message, mendable: true });
  }

  const foreign = code.filter((file) => !languageOf(file));
  if (foreign.length > 0 && checks.every(({ run }) => run === undefined)) {
    const message = `No gate is set up for the language of ${listed(foreign)}. Any command can be one: "gates": { "NAME": { "run": "COMMAND" } }.`;
    findings.push({ kind: "unread-files", effect: "note", message });
  }
  return findings;
}
