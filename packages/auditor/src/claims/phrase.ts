import type { Role, Token } from "./tokens.ts";

/** What one phrase, such as "lint is clean" or "and the types", says. */
export interface Phrase {
  gates: string[];
  /** `unsure`: it has a state, but of the past, of a part, or of something that was not done. */
  state?: "good" | "bad" | "unsure";
  /** It has no word that we do not know, so it can share a neighbour's subject or state. */
  isPlain: boolean;
  /** It counts passes, as only test runners do. */
  countsTests: boolean;
}

/** Stands between a check and its state without being a subject of its own. */
const NEUTRAL: Role[] = ["filler", "count", "label", "whole", "subset", "tick"];

export function readPhrase(tokens: Token[]): Phrase {
  const roles = tokens.map(({ role }) => role);
  const words = roles.filter((role) => role !== "filler" && role !== "label");
  return {
    gates: gatesOf(tokens),
    state: stateOf(roles),
    isPlain: !headOf(roles).includes("unknown"),
    countsTests: words.some((role, at) => role === "count" && words[at + 1] === "passes"),
  };
}

function gatesOf(tokens: Token[]): string[] {
  const gates = tokens.flatMap(({ gate }) => (gate ? [gate] : []));
  // In "`ruff check` → All checks passed!", the checks are ruff's.
  const named = gates[0] === "all" ? gates : gates.filter((gate) => gate !== "all");
  return [...new Set(named)];
}

/** The words before any aside or phrase of place. */
function headOf(roles: Role[]): Role[] {
  const end = roles.findIndex((role, at) => at > 0 && (role === "preposition" || role === "label"));
  return end === -1 ? roles : roles.slice(0, end);
}

function stateOf(roles: Role[]): Phrase["state"] {
  const faults = roles.flatMap((role, at) => (role === "fault" ? [isZeroed(roles, at)] : []));
  const isBad = faults.includes(false) || roles.includes("bad") || roles.includes("cross");
  const isGood = faults.length > 0 || roles.some((_, at) => isGoodAt(roles, at)) || isTicked(roles);
  if (roles.includes("not")) return isGood && !isBad ? "bad" : "unsure";
  if (!isBad && !isGood) return undefined;
  if (roles.includes("past")) return "unsure";
  if (isBad) return "bad";
  const isSubset = roles.includes("subset") && !roles.includes("whole");
  return isSubset || roles.includes("partial") ? "unsure" : "good";
}

/** "no lint errors", "0 errors or warnings", "errors: 0" */
function isZeroed(roles: Role[], at: number): boolean {
  if (roles[at + 1] === "label" && roles[at + 2] === "zero") return true;
  const skipped: Role[] = ["filler", "subject", "fault", "preposition", "subset", "whole"];
  const before = roles.slice(0, at).filter((role) => !skipped.includes(role));
  return before.at(-1) === "zero" || (before.at(-2) === "zero" && before.at(-1) === "unknown");
}

function isGoodAt(roles: Role[], at: number): boolean {
  const role = roles[at];
  if (role !== "good" && role !== "passes") return false;
  const before = roles.slice(0, at);
  // "no test passes"
  if (before.includes("zero") && !before.includes("fault")) return false;

  const after = roles.slice(at + 1).filter((next) => !NEUTRAL.includes(next));
  const subjectAt = before.lastIndexOf("subject");
  // "passes lint" has a check as its object, and "passes the test config" has not.
  if (subjectAt === -1 && after[0] === "subject") return isCheckAsObject(roles, at, after);
  if (role === "passes" && after[0] === "unknown" && roles[at + 1] !== "label") return false;
  return subjectAt === -1 || isAboutSubject(before.slice(subjectAt + 1));
}

function isCheckAsObject(roles: Role[], at: number, after: Role[]): boolean {
  if (after[1] === "unknown") return false;
  // "clean build" is a report, and "to clean the build" or "added a passing test" is none.
  return roles[at] === "passes" || !roles.slice(0, at).includes("unknown");
}

/** In "the build script is clean" it is the script that is clean; in "tests in api/ pass", the tests. */
function isAboutSubject(between: Role[]): boolean {
  if (between[0] !== "unknown") return true;
  return between.includes("label") || between.includes("count");
}

/** "✅ Lint" says that lint passes, and "✅ Added tests" does not. */
function isTicked(roles: Role[]): boolean {
  if (!roles.includes("tick")) return false;
  const afterTick = roles.slice(roles.indexOf("tick"));
  const beforeTick = roles.slice(0, roles.indexOf("tick"));
  return !headOf(beforeTick).includes("unknown") && !headOf(afterTick).includes("unknown");
}
