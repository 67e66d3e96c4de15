import { fileURLToPath } from "node:url";
import { DEFAULT_HANDBOOK } from "@agent-hooks/guards";
import { calculatorProject, driveClaude } from "@agent-hooks/testkit";
import { wholeStory } from "@agent-hooks/testkit/story";
import { expect, test } from "vitest";

const PROGRAM = fileURLToPath(new URL("../dist/claude-sdk.js", import.meta.url));

test("the real SDK meets both guards, the handbook and the audit, with no config file", async () => {
  const project = calculatorProject();
  project.write({ "mine.txt": "The user's own work, which is part of the baseline." });
  const story = wholeStory(project, DEFAULT_HANDBOOK.split("\n")[0]);
  const run = await driveClaude(project, {
    turns: story.turns,
    launch: () => [process.execPath, PROGRAM],
  });

  story.check(run.heard);
  expect(run).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("Verdict: verified") });
  const record = JSON.parse((await project.cli(["report", "--format", "json"])).stdout);
  expect(record.changed.files).toEqual(["add.mjs", "guide.md"]);
});
