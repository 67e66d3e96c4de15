import type { MutationProgress } from "@agent-hooks/mutation";
import { LiveLines } from "../report/live-lines.ts";

const REDRAW_EVERY_MS = 100;
/** In a log, a line now and then shows that the run is alive. */
const LOG_EVERY_MS = 10_000;

export async function withMutationProgress<T>(
  work: (onProgress: (progress: MutationProgress) => void) => Promise<T>,
): Promise<T> {
  const lines = new LiveLines(process.stderr);
  let shownAt = lines.isLive ? 0 : Date.now();
  const onProgress = ({ stage, done, total, survivors }: MutationProgress): void => {
    if (Date.now() - shownAt < (lines.isLive ? REDRAW_EVERY_MS : LOG_EVERY_MS)) return;
    shownAt = Date.now();
    const label =
      stage === "control"
        ? "running the tests without a mutant"
        : `${done} of ${total} mutants tested, ${survivors} survived`;
    if (lines.isLive) lines.show("mutation", label);
    else lines.log(`agent-hooks: ${label}`);
  };
  try {
    return await work(onProgress);
  } finally {
    lines.clear();
  }
}
