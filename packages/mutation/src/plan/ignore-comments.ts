const COMMENT =
  /^(.*?)(?:\/\/|\/\*|#)\s*mutation-ignore(?![\w-])[\s:-]*(.*?)\s*(?:\*\/\s*\}?\s*)?$/;

export interface IgnoreComments {
  /** The reason for each line that is ignored. */
  reasons: Map<number, string>;
  /** The lines of comments that give no reason, and so ignore nothing. */
  withoutReason: number[];
}

/** A comment after code ignores that line. One on a line of its own ignores the next. */
export function readIgnoreComments(text: string): IgnoreComments {
  const found: IgnoreComments = { reasons: new Map(), withoutReason: [] };
  for (const [index, line] of text.split(/\r?\n/).entries()) {
    const match = line.includes("mutation-ignore") ? COMMENT.exec(line) : null;
    if (!match) continue;
    const [, code = "", reason] = match;
    const standsAlone = /^\s*\{?$/.test(code);
    if (reason) found.reasons.set(index + (standsAlone ? 2 : 1), reason);
    else found.withoutReason.push(index + 1);
  }
  return found;
}
