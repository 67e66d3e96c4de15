import { expect, test } from "vitest";
import { asTyped } from "./as-typed.ts";

test.each([
  ["/shop/.agent-hooks/hook.cjs", "/shop", "node .agent-hooks/hook.cjs accept"],
  ["/shop/.agent-hooks/hook.cjs", "/shop/src", "node ../.agent-hooks/hook.cjs accept"],
  ["/my shop/.agent-hooks/hook.cjs", "/", "node 'my shop/.agent-hooks/hook.cjs' accept"],
  ["/usr/bin/agent-hooks", "/shop", "agent-hooks accept"],
])("advice from %s, run in %s, is %s", (script, cwd, command) => {
  expect(asTyped("Next: agent-hooks accept", script, cwd)).toBe(`Next: ${command}`);
});
