import { shownInvocation, shownPath } from "./objection.ts";
import type { Reading } from "./reading.ts";

/** A reading for people: one short line for each program and each file, with … for the unknown. */
export function describeReading({ invocations, writes, cwd }: Reading): {
  runs: string[];
  changes: string[];
} {
  return {
    runs: [...new Set(invocations.map(shownInvocation))],
    changes: [...new Set(writes.map((write) => shownPath(write.path, cwd)))],
  };
}
