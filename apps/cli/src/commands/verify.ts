import { type AuditRecord, type Verification, verify } from "@agent-hooks/auditor";
import type { Command } from "commander";
import { EXIT } from "../errors.ts";
import { asTyped, oneLine } from "../report/index.ts";

const SHORT_ID = 10;

export function registerVerify(program: Command): void {
  program
    .command("verify")
    .description("Exit with the verdict on record for the tree as it is now; runs no gate")
    .option("--base <ref>", "count only the audit against this base")
    .action(async ({ base }: { base?: string }) => {
      const verification = await verify({ cwd: process.cwd(), base });
      console.log(
        describe(verification)
          .map((line) => oneLine(asTyped(line)))
          .join("\n"),
      );
      process.exitCode = EXIT[verification.verdict];
    });
}

function describe({ verdict, tree, records, damaged }: Verification): string[] {
  if (records.length + damaged.length === 0) {
    return [
      "unverified: no audit is on record for the tree as it is now. Run `agent-hooks audit`.",
    ];
  }
  return [
    `${verdict}: tree ${tree.slice(0, SHORT_ID)}`,
    ...records.map(describeRecord),
    ...damaged.map((base) => `- a record is damaged. Replace it: ${auditAgain(base)}`),
  ];
}

function describeRecord({ verdict, base, baseLabel, createdAt, acceptedAt }: AuditRecord): string {
  const fact = `- ${verdict} against ${baseLabel}, at ${createdAt}`;
  if (verdict === "verified") return acceptedAt ? `${fact}, accepted by a person` : fact;
  return `${fact}. ${verdict === "review" ? "See why" : "Audit again"}: ${auditAgain(base)}`;
}

function auditAgain(base: string): string {
  return `agent-hooks audit --base ${base.slice(0, SHORT_ID)}`;
}
