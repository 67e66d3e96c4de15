import type * as z from "zod/mini";
import { knownKeys } from "./known-keys.ts";
import { closestWord } from "./spelling.ts";
import { anyOf, nameOf, quote, type SettingPath } from "./wording.ts";

type Issue = z.core.$ZodIssue;

export interface Problem {
  path: SettingPath;
  message: string;
}

interface Settings {
  schema: z.core.$ZodType;
  data: unknown;
}

/** Stands in for zod's own message, so that one which a schema's author wrote can be told apart. */
export const NO_MESSAGE = "\0";

const TYPE_NAMES: Record<string, string> = {
  array: "a list",
  boolean: "true or false",
  int: "a whole number",
  number: "a number",
  object: "an object",
  record: "an object",
  string: "text",
  tuple: "a list",
};

/** Says each of zod's issues as a person needs it: the setting, the fault, and what was meant. */
export function describeIssues(
  issues: Issue[],
  settings: Settings,
  at: SettingPath = [],
): Problem[] {
  return issues.flatMap((issue) => {
    const path = [...at, ...issue.path.filter((part) => typeof part !== "symbol")];
    const misspelt = misspeltName(path, settings);
    return misspelt ? [misspelt] : describeIssue(issue, path, settings);
  });
}

function describeIssue(issue: Issue, path: SettingPath, settings: Settings): Problem[] {
  if (issue.code === "unrecognized_keys") {
    return issue.keys.map((key) => unknownKey(path, key, settings));
  }
  if (issue.code === "invalid_key") return describeIssues(issue.issues, settings, path);
  if (issue.code === "invalid_union") {
    // Of `false | {…}`, only the form that the value is trying to be has anything useful to say.
    const [nearest] = issue.errors
      .filter((branch) => !branch.some(rejectsOutright))
      .sort((a, b) => a.length - b.length);
    if (nearest) return describeIssues(nearest, settings, path);
  }
  return [{ path, message: sentenceFor(issue, nameOf(path), valueAt(settings.data, path)) }];
}

function rejectsOutright(issue: Issue): boolean {
  if (issue.path.length > 0) return false;
  if (issue.code !== "invalid_union") return ["invalid_type", "invalid_value"].includes(issue.code);
  return issue.errors.every((branch) => branch.some(rejectsOutright));
}

/** Where any name is allowed beside the known ones, a slip shows only as a fault below it. */
function misspeltName(path: SettingPath, settings: Settings): Problem | undefined {
  for (const [depth, part] of path.entries()) {
    const parent = path.slice(0, depth);
    const known = knownKeys(settings.schema, parent);
    if (typeof part !== "string" || known.includes(part) || !closestWord(part, known)) continue;
    if (!isMeantAsItsOwn([...parent, part], settings)) return unknownKey(parent, part, settings);
  }
  return undefined;
}

/** `"lint2": { "run": … }` is a gate of the user's own: it has a key that `lint` would not take. */
function isMeantAsItsOwn(path: SettingPath, { schema, data }: Settings): boolean {
  const value = valueAt(data, path);
  const [firstKey] = knownKeys(schema, path);
  return firstKey !== undefined && valueAt(value, [firstKey]) !== undefined;
}

function unknownKey(parent: SettingPath, key: string, { schema }: Settings): Problem {
  const known = knownKeys(schema, parent).filter((name) => name !== "$schema");
  const meant = closestWord(key, known);
  const place = parent.length > 0 ? ` in ${nameOf(parent)}` : "";
  const advice = meant ? `Did you mean "${meant}"?` : `Use ${anyOf(known.map(quote))}.`;
  return { path: [...parent, key], message: `unknown key ${quote(key)}${place}. ${advice}` };
}

function sentenceFor(issue: Issue, name: string, value: unknown): string {
  if (issue.message !== NO_MESSAGE) return `${name}: ${issue.message}`;
  const expected = anyOf(expectations(issue));
  if (value === undefined) return `${name} is missing. It must be ${expected}.`;
  return `${name} must be ${expected}, not ${quote(value)}.${hintFor(issue, value)}`;
}

function expectations(issue: Issue): string[] {
  switch (issue.code) {
    case "invalid_type":
      return [TYPE_NAMES[issue.expected] ?? issue.expected];
    case "invalid_value":
      return issue.values.map(quote);
    case "invalid_union":
      return issue.errors.length > 0 ? issue.errors.flat().flatMap(expectations) : ["a known kind"];
    case "too_small":
      return [bound(issue.inclusive ? "at least" : "more than", issue.minimum, issue.origin)];
    case "too_big":
      return [bound(issue.inclusive ? "at most" : "less than", issue.maximum, issue.origin)];
    case "invalid_format":
      return [issue.pattern ? `text that matches ${issue.pattern}` : `a valid ${issue.format}`];
    default:
      return ["a valid value"];
  }
}

function bound(relation: string, limit: number | bigint, origin: string): string {
  const plural = limit === 1 ? "" : "s";
  if (origin === "string") return `text of ${relation} ${limit} character${plural}`;
  if (origin === "array") return `a list of ${relation} ${limit} item${plural}`;
  return `${relation} ${limit}`;
}

function hintFor(issue: Issue, value: unknown): string {
  if (typeof value !== "string") return "";
  const issues = issue.code === "invalid_union" ? issue.errors.flat() : [issue];
  const values = issues.flatMap((each) => (each.code === "invalid_value" ? each.values : []));
  const types = issues.flatMap((each) => (each.code === "invalid_type" ? [each.expected] : []));

  const meant = closestWord(
    value,
    values.filter((each) => typeof each === "string"),
  );
  if (meant) return ` Did you mean "${meant}"?`;
  const takesFalse = values.includes(false) || types.includes("boolean");
  if (takesFalse && /^(false|off|no|none)$/i.test(value)) return " Write false, without quotes.";
  const isBoolean = types.includes("boolean") && value === "true";
  const isNumber = types.includes("number") && /^\d+(\.\d+)?$/.test(value);
  return isBoolean || isNumber ? ` Write ${value}, without quotes.` : "";
}

function valueAt(data: unknown, path: SettingPath): unknown {
  let value = data;
  for (const part of path) {
    if (typeof value !== "object" || value === null || !Object.hasOwn(value, part))
      return undefined;
    value = Reflect.get(value, part);
  }
  return value;
}
