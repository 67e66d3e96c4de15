import type { GateFinding } from "@agent-hooks/gates";
import { resemble, unpaired } from "@agent-hooks/gates/exam";

/** A finding, in terms that hold in both trees. */
export interface Failure {
  finding: GateFinding;
  /** As the baseline names it. */
  file?: string;
  /** The line that it points at. */
  code: string;
}

type Rule = (now: Failure, old: Failure) => boolean;

/** Those of `now` that the baseline did not have. In doubt a failure is new. */
export function newFailures(gate: string, now: Failure[], old: Failure[]): Failure[] {
  return unpaired(now, old, rulesFor(gate));
}

function rulesFor(gate: string): Rule[] {
  if (gate === "tests") return [isSameTestFailure];
  if (gate === "coverage") return [(now, old) => !now.file && isAlike(now, old)];
  const isOnSameCode: Rule = (now, old) =>
    isAlike(now, old) && squeezed(now.code) === squeezed(old.code);
  return [
    (now, old) => now.file === old.file && isOnSameCode(now, old),
    // The code moved to another file, which has lost it: the first rule left this one unpaired.
    (now, old) => now.code !== "" && isOnSameCode(now, old),
    (now, old) => now.file === old.file && isAlike(now, old) && isEditOf(gate, now, old),
  ];
}

function isAlike({ finding: now }: Failure, { finding: old }: Failure): boolean {
  if (now.rule !== old.rule || now.symbol !== old.symbol || now.testId !== old.testId) return false;
  if (now.score !== undefined) return now.score <= (old.score ?? 0);
  // Without a rule, as in a command's output, a number may be all that tells two failures apart.
  const plain = now.rule === undefined ? withoutAccidents : withoutNumbers;
  return plain(now.message) === plain(old.message);
}

/** An edit to a line leaves its old fault old. For security, it may be a new hole or secret. */
function isEditOf(gate: string, now: Failure, old: Failure): boolean {
  if (now.finding.symbol !== undefined) return true;
  return gate !== "security" && now.code !== "" && resemble(now.code, old.code);
}

/** A scratch checkout can fail a test for a reason of its own, so the kind of error must agree. */
function isSameTestFailure(now: Failure, old: Failure): boolean {
  const nameOf = ({ finding }: Failure): string | undefined =>
    finding.testId?.replace(/^.*?::/, "");
  if (now.file !== old.file || nameOf(now) !== nameOf(old)) return false;
  if (nameOf(now) === undefined) {
    return withoutAccidents(now.finding.message) === withoutAccidents(old.finding.message);
  }
  return errorKindOf(now) === errorKindOf(old);
}

function errorKindOf({ finding }: Failure): string {
  return /\b\w*(Error|Exception)\b/.exec(finding.message)?.[0].replace("AssertionError", "") ?? "";
}

/** Leaves out what differs from run to run: folders, places, addresses and times. */
function withoutAccidents(message: string): string {
  return message
    .replace(/(?:[A-Za-z]:)?(?:[\\/][\w.@+~-]+)+[\\/]/g, "")
    .replace(/(\.\w+):\d+(:\d+)?|\bline \d+/g, "$1")
    .replace(/\b0x[\da-f]+|[\d.]+ ?(ms|s|seconds)\b|\d\d:\d\d:\d\d/g, "");
}

function withoutNumbers(message: string): string {
  return withoutAccidents(message).replace(/\b\d+(\.\d+)?\b/g, "");
}

function squeezed(code: string): string {
  return code.replace(/[\s;,]/g, "").replaceAll("'", '"');
}
