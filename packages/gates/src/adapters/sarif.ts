import { fileURLToPath } from "node:url";
import * as z from "zod/mini";
import { listAt, textAt, valueAt } from "../detect/documents.ts";
import type { GateFinding } from "../results.ts";
import { readJson } from "./shared/read-json.ts";

const resultSchema = z.object({
  ruleId: z.optional(z.string()),
  kind: z.optional(z.string()),
  level: z.optional(z.string()),
  message: z.optional(z.object({ text: z.optional(z.string()) })),
  locations: z.optional(z.array(z.unknown())),
  suppressions: z.nullish(z.array(z.object({ status: z.optional(z.string()) }))),
});
type SarifResult = z.infer<typeof resultSchema>;

const sarifSchema = z.object({
  runs: z.array(z.looseObject({ results: z.array(resultSchema) })).check(z.minLength(1)),
});

/** The errors and warnings of a SARIF log; `undefined` if it is none, or its tool did not finish. */
export function readSarif(
  text: string,
  toRepoPath: (file: string) => string,
): GateFinding[] | undefined {
  const runs = readJson(text, sarifSchema)?.runs;
  if (!runs) return undefined;
  const findings = runs.flatMap((run) =>
    run.results.filter(isProblem).map((result) => toFinding(result, toRepoPath)),
  );
  const broke = runs
    .flatMap((run) => listAt(run, "invocations"))
    .some((invocation) => valueAt(invocation, "executionSuccessful") === false);
  return broke && findings.length === 0 ? undefined : findings;
}

function isProblem({ kind = "fail", level = "warning", suppressions }: SarifResult): boolean {
  const isSuppressed = suppressions?.some(({ status = "accepted" }) => status === "accepted");
  return kind === "fail" && ["error", "warning"].includes(level) && !isSuppressed;
}

function toFinding(result: SarifResult, toRepoPath: (file: string) => string): GateFinding {
  const place = valueAt(result.locations?.[0], "physicalLocation");
  const uri = textAt(place, "artifactLocation.uri");
  const line = valueAt(place, "region.startLine");
  return {
    message: result.message?.text ?? result.ruleId ?? "A finding without a message.",
    file: uri && toRepoPath(toPath(uri)),
    line: typeof line === "number" ? line : undefined,
    rule: result.ruleId,
  };
}

function toPath(uri: string): string {
  try {
    return uri.startsWith("file:") ? fileURLToPath(uri) : decodeURIComponent(uri);
  } catch {
    return uri;
  }
}
