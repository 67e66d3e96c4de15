import { closestWord } from "@agent-hooks/protocol/settings-file";

type Path = (string | number)[];

/** A key or a value that is nearly what the host reads. Hosts pass over these without a word. */
export interface Slip {
  path: Path;
  message: string;
}

/** A longer or shorter name is a setting of its own, as `StopFailure` is beside `Stop`. */
const MAX_LENGTH_DIFFERENCE = 2;

/** Sets the parts of a settings file that start agent-hooks against the entries that we write. */
export function slipsIn(actual: unknown, model: unknown, path: Path = []): Slip[] {
  if (!isObject(actual) || !isObject(model) || !namesUs(actual)) return [];
  if (Array.isArray(actual) && Array.isArray(model)) {
    return actual.flatMap((item, index) => slipsIn(item, model[0], [...path, index]));
  }
  const absent = Object.keys(model).filter((key) => !Object.hasOwn(actual, key));
  return Object.entries(actual).flatMap(([key, value]) => {
    const isKnown = Object.hasOwn(model, key);
    const message = isKnown ? wrongValue(key, value, model[key]) : misspelt(key, absent);
    const place = [...path, key];
    return message ? [{ path: place, message }] : slipsIn(value, model[key], place);
  });
}

function misspelt(key: string, absent: string[]): string | undefined {
  const near = absent.filter((name) => Math.abs(name.length - key.length) <= MAX_LENGTH_DIFFERENCE);
  const meant = closestWord(key, near);
  return meant && `unknown key "${key}". Did you mean "${meant}"?`;
}

function wrongValue(key: string, value: unknown, model: unknown): string | undefined {
  const isWrong = key === "type" ? value !== model : typeof value !== typeof model;
  if (!isWrong || isObject(model)) return undefined;
  const kind = typeof model === "number" ? "a number" : "text";
  const wanted = key === "type" ? JSON.stringify(model) : kind;
  return `"${key}" must be ${wanted}, not ${JSON.stringify(value)}.`;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

function namesUs(value: object): boolean {
  return JSON.stringify(value).includes("agent-hooks");
}
