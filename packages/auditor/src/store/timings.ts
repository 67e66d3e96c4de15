import path from "node:path";
import type { CheckResult } from "@agent-hooks/gates";
import type { Repository } from "@agent-hooks/snapshot";
import * as z from "zod/mini";
import { readIfIntact, writeIfPossible } from "./files.ts";

const timingsSchema = z.object({
  version: z.literal(1),
  /** By check id. A suite that was cut short has `atLeast`. */
  suites: z.record(z.string(), z.object({ ms: z.number(), atLeast: z.optional(z.boolean()) })),
});

export type SuiteTimings = z.infer<typeof timingsSchema>["suites"];

export function readTimings(repository: Repository): SuiteTimings {
  return readIfIntact(fileOf(repository), timingsSchema)?.suites ?? {};
}

/**
 * Learns from whole runs. A suite that once finished keeps that time when it is later cut short:
 * that is more likely a hang, which must not make every later stop a partial audit.
 */
export function noteTimings(repository: Repository, results: CheckResult[]): void {
  const suites = readTimings(repository);
  for (const { id, gate, partial, status, cause, durationMs, suiteMs = durationMs } of results) {
    if (gate !== "tests" || partial) continue;
    const known = suites[id];
    // A red run may have ended early, so it can only make a suite longer.
    if (status === "passed" || (status === "failed" && suiteMs > (known?.ms ?? 0))) {
      suites[id] = { ms: suiteMs };
    } else if (cause === "deadline" && (!known || known.atLeast)) {
      suites[id] = { ms: Math.max(durationMs, known?.ms ?? 0), atLeast: true };
    }
  }
  writeIfPossible(fileOf(repository), { version: 1, suites });
}

function fileOf(repository: Repository): string {
  return path.join(repository.storeDir, "timings.json");
}
