export type SettingPath = (string | number)[];

const LONGEST_EXCERPT = 60;

/** A person's value inside a message. */
export function quote(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (typeof value === "object" && value !== null) return "an object";
  return typeof value === "string" ? `"${excerpt(value)}"` : String(value);
}

/** Short, on one line, and with characters that cannot be seen spelt out. */
export function excerpt(text: string): string {
  const short = text.length > LONGEST_EXCERPT ? `${text.slice(0, LONGEST_EXCERPT)}…` : text;
  return short.replace(
    /[\p{Cc}\p{Cf}\u00a0]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** `gates.tests.timeout`, or `tasks[2].id`. */
export function nameOf(path: SettingPath): string {
  const name = path.map((part) => {
    if (typeof part === "number") return `[${part}]`;
    return /^[\w$-]+$/.test(part) ? `.${part}` : `[${quote(part)}]`;
  });
  return name.join("").replace(/^\./, "") || "the file";
}

/** "a, b or c". */
export function anyOf(choices: string[]): string {
  const distinct = [...new Set(choices)];
  const last = distinct.pop() ?? "";
  return distinct.length === 0 ? last : `${distinct.join(", ")} or ${last}`;
}
