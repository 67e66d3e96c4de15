const MAX_LISTED = 10;

export function listed(items: string[]): string {
  const shown = items.slice(0, MAX_LISTED).join(", ");
  return items.length > MAX_LISTED ? `${shown} and ${items.length - MAX_LISTED} more` : shown;
}

export function shortened(text: string, length: number): string {
  return text.length <= length
    ? text
    : `${text.slice(0, length - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** One line for each text: a missing tool that serves three gates is told once. */
export function labelled(items: [label: string, text: string][]): string[] {
  const labels = new Map<string, string[]>();
  for (const [label, text] of items) labels.set(text, [...(labels.get(text) ?? []), label]);
  return [...labels].map(([text, names]) => `${listed(names)}: ${text}`);
}
