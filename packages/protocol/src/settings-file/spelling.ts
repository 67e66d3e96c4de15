import { distance } from "fastest-levenshtein";

/** The known word that a person most likely meant, if any is near enough. */
export function closestWord(typed: string, known: readonly string[]): string | undefined {
  const word = normalise(typed);
  const [best] = known
    .map((candidate) => ({ candidate, slips: countSlips(word, normalise(candidate)) }))
    .filter(({ candidate, slips }) => slips <= Math.max(1, Math.floor(candidate.length / 3)))
    .sort((a, b) => a.slips - b.slips);
  return best?.candidate ?? known.find((candidate) => sharesStem(word, normalise(candidate)));
}

function normalise(word: string): string {
  return word.toLowerCase().replace(/[\s_-]/g, "");
}

/** Two swapped letters are two edits, but one slip of the fingers. */
function countSlips(a: string, b: string): number {
  const edits = distance(a, b);
  return edits === 2 && [...a].sort().join("") === [...b].sort().join("") ? 1 : edits;
}

/** "formatting" for "format", or "block" for "blocking". */
function sharesStem(a: string, b: string): boolean {
  return Math.min(a.length, b.length) >= 4 && (a.startsWith(b) || b.startsWith(a));
}
