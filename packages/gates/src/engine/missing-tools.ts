import { adapterOf } from "../adapters/list.ts";
import type { Check, GatePlan } from "../plan.ts";
import { Toolbox } from "../tools/toolbox.ts";
import { CheckError } from "./check-error.ts";
import { locateTool } from "./job.ts";

/** The checks whose tool is declared and not installed. Starts no process. */
export async function findMissingTools(
  plan: GatePlan,
  root: string,
): Promise<{ check: Check; message: string }[]> {
  return plan.checks
    .filter((check) => !check.optional && check.run === undefined)
    .flatMap((check) => {
      try {
        locateTool(adapterOf(check), check, new Toolbox({ root }, check.project));
        return [];
      } catch (error) {
        if (error instanceof CheckError) return { check, message: error.message };
        throw error;
      }
    });
}
