import type { Check } from "../plan.ts";
import { TEST_ADAPTERS } from "../tests/adapters.ts";
import type { ToolAdapter } from "./adapter.ts";

/** Within a gate, in order of preference. */
export const ADAPTERS: ToolAdapter[] = [...TEST_ADAPTERS];

export function adapterOf({ gate, tool }: Pick<Check, "gate" | "tool">): ToolAdapter | undefined {
  return ADAPTERS.find((adapter) => adapter.tool === tool && adapter.gates.includes(gate));
}
