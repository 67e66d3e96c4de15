import { readdirSync } from "node:fs";
import path from "node:path";
import { actionlint, REPOSITORY_ROOT, TestProject } from "@agent-hooks/testkit";
import { expect, it } from "vitest";

it("has workflows that pass actionlint", async () => {
  const names = readdirSync(path.join(REPOSITORY_ROOT, ".github/workflows"));
  expect(names).toEqual(expect.arrayContaining(["ci.yml", "release.yml"]));
  const files = names.map((name) => `.github/workflows/${name}`);
  expect(await actionlint(files, REPOSITORY_ROOT)).toBe("");
});

it("would notice a faulty workflow", async () => {
  const project = new TestProject({ "faulty.yml": "on: push\njobs:\n  a:\n    steps: []\n" });
  expect(await actionlint(["faulty.yml"], project.root)).toContain("runs-on");
});
