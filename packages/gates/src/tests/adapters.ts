import type { ToolAdapter } from "../adapters/adapter.ts";

/** In order of preference. */
export const TEST_ADAPTERS: ToolAdapter[] = [];
