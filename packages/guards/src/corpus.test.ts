import { readFileSync } from "node:fs";
import { TestProject } from "@agent-hooks/testkit";
import { expect, test } from "vitest";
import { checkCommand } from "./index.ts";

// Model-labelled commands. They are classified, never run.
const cases = readFileSync(new URL("fixtures/commands.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test("every command of the corpus gets its label, from the guard that it is about", () => {
  const { root: cwd } = new TestProject({ "a.txt": "a" });
  const wrong = cases.filter(({ command, guard, preset, expect: label }) => {
    const options = guard === "git" ? { git: preset, install: "off" } : { git: "off" };
    const { rule } = checkCommand(command, { cwd, ...options });
    return label === "allow" ? rule !== undefined : !rule?.startsWith(`${guard}.`);
  });
  expect(cases).toHaveLength(360);
  expect(wrong).toEqual([]);
});
