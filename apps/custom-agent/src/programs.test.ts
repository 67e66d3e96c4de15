import { fileURLToPath } from "node:url";
import { ADD, calculatorProject } from "@agent-hooks/testkit";
import { expect, test } from "vitest";

function runProgram(project, name, args) {
  return project.exec(process.execPath, [
    fileURLToPath(new URL(`../dist/${name}.js`, import.meta.url)),
    ...args,
  ]);
}

test("guards only", async () => {
  const { stdout } = await runProgram(calculatorProject(), "guards-only", [
    "git status",
    "git push",
    "npm install left-pad",
  ]);
  expect(stdout.match(/^\w.*/gm)).toEqual([
    "pass: git status",
    "deny: git push",
    "ask: npm install left-pad",
  ]);
});

test.each([
  { work: ADD.broken, exitCode: 1, line: "tests: failed" },
  { work: ADD.mended, exitCode: 0, line: "tests: passed" },
])("auditor only: $line", async ({ work, exitCode, line }) => {
  const project = calculatorProject();
  project.write({ "add.mjs": work });
  expect(await runProgram(project, "auditor-only", ["All tests pass."])).toMatchObject({
    exitCode,
    stdout: expect.stringContaining(line),
  });
});
