import { type AuditRecord, accept } from "@agent-hooks/auditor";
import { UsageError } from "@agent-hooks/protocol";
import { openRepository, type Repository } from "@agent-hooks/snapshot";
import type { Command } from "commander";
import { acceptTask } from "../batch/accept.ts";
import { viewOfBatch } from "../report/batch-view.ts";
import { asTyped, oneLine } from "../report/index.ts";
import { isInsideRun } from "../run/markers.ts";

export function registerAccept(program: Command): void {
  program
    .command("accept")
    .description("Accept a review, for this tree and base only (for people, not agents)")
    .argument("[task]", "a task of a batch, in place of the working tree")
    .action(async (task: string | undefined) => {
      const repository = await openRepository(process.cwd());
      if (isInsideRun(repository)) {
        throw new UsageError("Only a person can accept a review, and an agent started this.");
      }
      if (task === undefined) (await accept({ cwd: repository.root })).forEach(printAccepted);
      else await acceptInBatch(repository, task);
      process.exitCode = 0;
    });
}

async function acceptInBatch(repository: Repository, task: string): Promise<void> {
  const { record, report } = await acceptTask(repository, task);
  printAccepted(record);
  const { next } = viewOfBatch(report);
  if (next) console.log(`Next: ${next.advice} ${asTyped(next.command)}`);
}

function printAccepted({ baseLabel, findings }: AuditRecord): void {
  console.log(oneLine(`Accepted, against ${baseLabel}:`));
  for (const { effect, message } of findings) {
    if (effect === "review") console.log(`- ${oneLine(message)}`);
  }
}
