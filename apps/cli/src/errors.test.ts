import { UsageError } from "@agent-hooks/protocol";
import { expect, onTestFinished, test, vi } from "vitest";
import { reportError } from "./errors.ts";

test.each([
  [UsageError, 2],
  [Error, 4],
])("a file name in an error stays text: %o", (Kind, exitCode) => {
  const printed = vi.spyOn(console, "error").mockReturnValue();
  onTestFinished(() => printed.mockRestore());
  expect(reportError(new Kind("cannot read a\x1b[2J\n::error::b"))).toBe(exitCode);
  expect(printed.mock.calls[0][0]).toMatch(/cannot read a\n: :error::b$/);
});
