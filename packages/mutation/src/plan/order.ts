import type { Mutant } from "../mutant.ts";

/** One mutant of each line, then a second of each, so that a spent budget leaves no file out. */
export function everyLineFirst(mutants: Mutant[]): Mutant[] {
  const rounds: Mutant[][] = [];
  let round = 0;
  for (const [index, mutant] of mutants.entries()) {
    const previous = mutants[index - 1];
    round = previous?.file === mutant.file && previous.line === mutant.line ? round + 1 : 0;
    if (round === rounds.length) rounds.push([]);
    rounds[round]?.push(mutant);
  }
  return rounds.flat();
}
