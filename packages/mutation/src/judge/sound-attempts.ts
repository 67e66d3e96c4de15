import type { Attempt } from "../runners/runner.ts";

/** Attempts whose control has passed, and cannot be affected by what ran since. */
export class SoundAttempts {
  readonly #keys = new Set<string>();

  has(attempt: Attempt): boolean {
    return this.#keys.has(keyOf(attempt));
  }

  add(attempt: Attempt): void {
    this.#keys.add(keyOf(attempt));
  }
}

/** Equal for attempts that run the same tests in the same way. */
export function keyOf({ files, only, until, bystanders, modules, instead }: Attempt): string {
  const [units, tests] = [files.map(({ unit }) => unit), only?.map(({ id }) => id)];
  return JSON.stringify([
    modules,
    units,
    tests,
    until,
    instead !== undefined,
    bystanders !== undefined,
  ]);
}
