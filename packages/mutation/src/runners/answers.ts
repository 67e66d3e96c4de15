import * as z from "zod/mini";
import type { Unit, UnitResult } from "../embedded/messages.ts";
import { WorkerLost } from "../sandbox/channel.ts";
import type { Trial } from "./runner.ts";

export const sitesSchema = z.array(z.number());
export const effectsSchema = z.enum(["none", "files", "shared"]);
export const failureSchema = z.object({
  test: z.optional(z.string()),
  message: z.string(),
  isStray: z.optional(z.boolean()),
});
const recordedTestSchema = z.object({
  id: z.string(),
  name: z.string(),
  ms: z.number(),
  hits: sitesSchema,
});

export const unitsSchema: z.ZodMiniType<Unit[]> = z.array(
  z.object({ id: z.string(), file: z.string(), group: z.string() }),
);

export const unitResultSchema: z.ZodMiniType<UnitResult> = z.object({
  failure: z.optional(failureSchema),
  endless: z.boolean(),
  reached: z.boolean(),
  effects: effectsSchema,
  outward: z.array(z.string()),
  memory: z.number(),
  recording: z.optional(
    z.object({
      tests: z.array(recordedTestSchema),
      hits: sitesSchema,
      loops: z.number(),
      loaded: z.optional(z.array(z.string())),
    }),
  ),
});

export function outcomeOf(result: { failure?: object | null; endless: boolean }): Trial["outcome"] {
  if (result.endless) return "endless";
  return result.failure ? "failed" : "passed";
}

/** The trial of a worker that gave no answer. Any other error is thrown on. */
export function lostTrial(error: unknown): Trial {
  if (!(error instanceof WorkerLost)) throw error;
  return { outcome: error.how, message: error.message, effects: "shared" };
}
