import fs from "node:fs";
import path from "node:path";
import { actionlint, REPOSITORY_ROOT, TestProject } from "@agent-hooks/testkit";
import { expect, test } from "vitest";
import { stringify } from "yaml";

const read = (file: string) => fs.readFileSync(path.join(REPOSITORY_ROOT, file), "utf8");

/** actionlint reads an action's inputs and outputs through a workflow that uses it. */
function lintUseOfAction(input: string) {
  const { root } = new TestProject({
    "action.yml": read("action.yml"),
    ".github/workflows/audit.yml": `on: pull_request
jobs:
  audit:
    runs-on: ubuntu-latest
    steps:
      - { id: audit, uses: ./, with: { ${input}: "true" } }
      - { run: test "$VERDICT", env: { VERDICT: "\${{ steps.audit.outputs.verdict }}" } }
`,
  });
  return actionlint([], root);
}

test("actionlint accepts the nightly workflow", async () => {
  expect(await actionlint(["github/nightly.yml"], REPOSITORY_ROOT)).toBe("");
});

test("actionlint accepts a use of the action, and refuses one with a wrong input", async () => {
  expect(await lintUseOfAction("allow-review")).toBe("");
  expect(await lintUseOfAction("allow-reveiw")).toContain("allow-reveiw");
});

test("actionlint accepts the action's script as a step", async () => {
  const steps = [{ run: read("github/audit.sh") }];
  const workflow = stringify({
    on: "push",
    jobs: { audit: { "runs-on": "ubuntu-latest", steps } },
  });
  const { root } = new TestProject({ ".github/workflows/audit.yml": workflow });
  expect(await actionlint([], root)).toBe("");
});
