import { TestProject } from "@agent-hooks/testkit";
import { expect, test } from "vitest";

const project = new TestProject({
  "agent-hooks.config.json": { agents: { releaser: { guards: { git: "non-destructive" } } } },
});

test("shows the decision, what would run and what would change, and runs nothing", async () => {
  const { exitCode, stdout } = await project.cli(["explain", "sh -c 'git add .' > log.txt"]);
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/^deny: agent-hooks \(git\.read-only\): `git add \.`/);
  expect(stdout).toContain(
    'Would run:\n  sh -c "git add ."\n  git add .\nWould change:\n  log.txt',
  );
  expect(project.git("status", "--porcelain")).toBe("");
});

test("takes a command as separate words, under an agent's presets", async () => {
  const args = ["explain", "--agent", "releaser", "--json", "git", "push", "--force"];
  expect(JSON.parse((await project.cli(args)).stdout)).toMatchObject({ rule: "git.loses-work" });
});
