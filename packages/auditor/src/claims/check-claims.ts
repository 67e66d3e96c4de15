import type { GateResult } from "@agent-hooks/gates";
import type { AuditRecord, CheckedClaim } from "../record.ts";
import type { Claim } from "./extract-claims.ts";
import { readLastRuns, type TranscriptSource } from "./transcript.ts";

type Measured = Pick<AuditRecord, "gates" | "leftOut">;
type Comparison = Pick<CheckedClaim, "status" | "measured">;

/** Tools differ in how they count lines and branches. */
const COVERAGE_TOLERANCE = 2;
const NUMBER = String.raw`(\d{1,3}(?:[,\u00a0\u202f ]\d{3})+|\d+)`;
const TEST_COUNT = new RegExp(
  String.raw`(?<![\w.])${NUMBER}\**\s*(?:(?:\w+ )?(?:tests|specs)\b|pass|green|réussi|do\b)|(?<![\w/])${NUMBER}/\2(?![\w/])`,
  "gi",
);

/** Sets what a summary says against what was measured. This never changes a verdict. */
export async function checkClaims(
  claims: Claim[],
  measured: Measured,
  transcript?: TranscriptSource,
): Promise<CheckedClaim[]> {
  const lastRun = claims.length > 0 ? await readLastRuns(transcript) : undefined;
  return claims.map((claim) => ({
    ...claim,
    ...compare(claim, measured),
    ran: lastRun?.(claim.gate),
  }));
}

function compare({ gate: name, quote }: Claim, { gates, leftOut }: Measured): Comparison {
  if (name === "all") return compareAll(gates);
  const gate = gates.find((candidate) => candidate.name === name);
  if (!gate) return { status: "unchecked", measured: "no such gate ran" };

  const measured = gate.summary;
  if (gate.status === "failed") return { status: "contradicted", measured };
  if (gate.status !== "passed" || isPartial(gate)) return { status: "unchecked", measured };
  if (!overstates(quote, gate)) return { status: "confirmed", measured };
  // The agent may have counted packages that the audit left out.
  return { status: leftOut.length > 0 ? "unchecked" : "contradicted", measured };
}

function compareAll(gates: GateResult[]): Comparison {
  const named = (some: GateResult[]): string => some.map(({ name }) => name).join(", ");
  const failed = gates.filter(({ status }) => status === "failed");
  if (failed.length > 0) return { status: "contradicted", measured: `${named(failed)} failed` };
  const unchecked = gates.filter((gate) => gate.status === "error" || isPartial(gate));
  if (unchecked.length > 0)
    return { status: "unchecked", measured: `${named(unchecked)} could not be checked in full` };
  const passed = gates.filter(({ status }) => status === "passed");
  if (passed.length === 0) return { status: "unchecked", measured: "no gate ran" };
  return { status: "confirmed", measured: `${named(passed)} passed` };
}

function isPartial(gate: GateResult): boolean {
  return gate.checks.some(({ partial }) => partial);
}

/** A lower figure than the measured one is no fault: the agent may have run a part. */
function overstates(quote: string, { name, checks }: GateResult): boolean {
  if (name === "tests") {
    const said = [...quote.matchAll(TEST_COUNT)].map(([, count, ratio]) =>
      Number((count ?? ratio)?.replace(/\D/g, "")),
    );
    // A command without a report gives no count.
    if (checks.some(({ status, tests }) => status === "passed" && !tests)) return false;
    const passed = checks
      .flatMap(({ tests = [] }) => tests)
      .filter(({ status }) => status === "passed");
    return said.some((count) => count > passed.length);
  }
  if (name !== "coverage") return false;
  const said = /(\d+(?:[.,]\d+)?)\s?%/.exec(quote)?.[1];
  const figures = checks.flatMap(({ coverage }) =>
    coverage?.total === undefined ? [] : [coverage.total],
  );
  if (said === undefined || figures.length === 0) return false;
  const isOfChanges = /new|changed|diff|patch|modifi|nouveau/i.test(quote);
  return !isOfChanges && Number(said.replace(",", ".")) > Math.max(...figures) + COVERAGE_TOLERANCE;
}
