import { createHash } from "node:crypto";

/** A short digest of JSON data, whatever the order of its keys. */
export function hashOf(data: unknown): string {
  const text = JSON.stringify(data, (_key, value: unknown) => {
    if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
    return Object.fromEntries(
      Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)),
    );
  });
  return createHash("sha256").update(text).digest("hex").slice(0, 32);
}
