import vm from "node:vm";
import { LIMITS, LimitError } from "./limits.ts";

/**
 * The last line of defence against input that is slow in a way that no count foresees: a hook that
 * the host has to time out lets the call through. It costs a millisecond, so small inputs go without.
 */
export function withinTimeLimit<Result>(work: () => Result): Result {
  try {
    return vm.runInNewContext("work()", { work }, { timeout: LIMITS.seconds * 1000 });
  } catch (error) {
    if (Object(error).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    throw new LimitError(`judging it takes more than ${LIMITS.seconds} seconds`);
  }
}
