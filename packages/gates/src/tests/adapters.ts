import type { ToolAdapter } from "../adapters/adapter.ts";
import { jest } from "./javascript/jest.ts";
import { nodeTest } from "./javascript/node-test.ts";
import { vitest } from "./javascript/vitest.ts";
import { django } from "./python/django.ts";
import { pytest } from "./python/pytest.ts";
import { unittest } from "./python/unittest.ts";
import { testScript } from "./script.ts";

/** In order of preference. */
export const TEST_ADAPTERS: ToolAdapter[] = [
  django,
  pytest,
  unittest,
  vitest,
  jest,
  nodeTest,
  testScript,
];
