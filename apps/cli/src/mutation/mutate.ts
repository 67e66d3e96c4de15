import fs from "node:fs";
import path from "node:path";
import {
  type MutationOptions,
  type MutationReport,
  MutationSession,
  mergeReports,
  mutationReportSchema,
  summariseMutation,
} from "@agent-hooks/mutation";
import { UsageError } from "@agent-hooks/protocol";
import { decodeText } from "@agent-hooks/protocol/settings-file";
import { plain } from "@agent-hooks/protocol/text";
import { openRepository } from "@agent-hooks/snapshot";
import * as z from "zod/mini";
import { loadConfig } from "../config/index.ts";
import { EXIT } from "../errors.ts";
import { interruptibly } from "../interrupts.ts";
import { type MutateFlags, parseTarget } from "./arguments.ts";
import { renderMutationPage } from "./html.ts";
import { noteRun } from "./note-run.ts";
import { withMutationProgress } from "./progress.ts";
import { renderMutation, STOPPED_EARLY, wasStoppedEarly } from "./text.ts";
import { watchTree } from "./watch.ts";

const EXIT_CODES = { passed: 0, survivors: EXIT.failed, untested: EXIT.unverified };

/** The `mutate` command. Returns its exit code. */
export async function mutate(files: string[], flags: MutateFlags): Promise<number> {
  if (flags.merge) return present(await merge(files), flags);

  const cwd = process.cwd();
  const targets = files.map(parseTarget);
  const repository = await openRepository(cwd);
  const session = new MutationSession();

  async function runOnce(signal: AbortSignal): Promise<number> {
    const { mutation, gates } = loadConfig(repository.root);
    const { base, wholeFiles, shard, budget, cache, workers = mutation?.workers } = flags;
    const policy = { ...mutation, workers };
    const options: MutationOptions = {
      cwd,
      targets,
      base,
      wholeFiles,
      shard,
      budget,
      cache,
      policy,
      gates,
      signal,
    };
    const report = await withMutationProgress((listeners) =>
      session.run({ ...options, ...listeners }),
    );
    await noteRun(cwd, report);
    return present(report, flags);
  }

  return interruptibly(async (signal) => {
    try {
      return await (flags.watch
        ? watchTree(repository, runOnce, signal, flags.html)
        : runOnce(signal));
    } finally {
      await session.close();
    }
  });
}

function present(report: MutationReport, { json, html }: MutateFlags): number {
  if (json) {
    process.stdout.write(`${JSON.stringify(report)}\n`);
    for (const problem of report.config.problems) console.error(`agent-hooks: ${plain(problem)}`);
    if (wasStoppedEarly(report)) console.error(`agent-hooks: ${STOPPED_EARLY}`);
  } else process.stdout.write(renderMutation(report));
  if (html !== undefined) writePage(html, report);
  return EXIT_CODES[summariseMutation(report).outcome];
}

function writePage(file: string, report: MutationReport): void {
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, renderMutationPage(report));
  } catch (error) {
    throw new UsageError(`Could not write ${file}: ${(error as Error).message}`);
  }
}

async function merge(files: string[]): Promise<MutationReport> {
  const [first, ...others] = files.map(readReport);
  if (!first)
    throw new UsageError("--merge needs reports: agent-hooks mutate --merge shard-*.json");
  const merged = mergeReports([first, ...others]);
  // Reports can be merged outside any repository, where there is no record to tell.
  await noteRun(process.cwd(), merged).catch(() => {});
  return merged;
}

function readReport(file: string): MutationReport {
  try {
    return z.parse(mutationReportSchema, JSON.parse(decodeText(fs.readFileSync(file))));
  } catch {
    const fault = fs.existsSync(file) ? "is not a report" : "does not exist";
    throw new UsageError(
      `${file} ${fault}. --merge takes what \`mutate --shard I/N --json\` printed.`,
    );
  }
}
