import fs from "node:fs";
import { isRunning, TestProject } from "@agent-hooks/testkit";
import { describe, expect, test } from "vitest";
import { runGates } from "../testing/gates.ts";

const TOKEN = `ghp_${"a1B2".repeat(9)}`;

async function gate(settings, files = {}, options = {}) {
  const project = new TestProject(files);
  const { gates, wrote } = await runGates(project.root, ["e2e"], {
    policy: { e2e: settings },
    ...options,
  });
  return { ...gates.e2e.checks[0], project, wrote, blocking: gates.e2e.blocking };
}

describe("a shell command as a gate", () => {
  test("passes on exit 0, and blocks by default", async () => {
    expect(await gate({ run: "true" })).toMatchObject({
      status: "passed",
      blocking: true,
      command: "true",
    });
  });

  test("fails with the place and the end of its output, without secrets", async () => {
    const result = await gate({ run: `echo 'a.go:3: bad ${TOKEN}'; exit 2` }, { "a.go": "" });
    expect(result.status).toBe("failed");
    expect(result.findings).toMatchObject([
      { file: "a.go", line: 3, message: "a.go:3: bad [secret]" },
    ]);
    expect(JSON.stringify(result)).not.toContain(TOKEN);
  });

  test("is an error when the command is not there", async () => {
    expect(await gate({ run: "no-such-program" })).toMatchObject({
      status: "error",
      cause: "missing-tool",
    });
  });

  test("is ended at its timeout, children included", async () => {
    const result = await gate({ run: "sleep 60 & echo $! > pid; wait", timeout: 1 });
    expect(result).toMatchObject({ status: "error", cause: "deadline" });
    expect(result.summary).toContain("timeout of 1 s");
    expect(isRunning(Number(result.project.read("pid")))).toBe(false);
  });

  test("keeps little of a gigabyte of output", async () => {
    const result = await gate({ run: "head -c 1000000000 /dev/zero; echo; echo last; exit 1" });
    expect(result.findings[0].message).toMatch(/last$/);
    expect(result.findings[0].message.length).toBeLessThan(2100);
  });
});

describe("its report", () => {
  const sarif = (results) => JSON.stringify({ version: "2.1.0", runs: [{ results }] });
  const copy = { run: "cp source report", report: "report" };

  test("can fail a command that exits with 0", async () => {
    const place = { artifactLocation: { uri: "a%20b.go" }, region: { startLine: 7 } };
    const source = sarif([
      { ruleId: "G1", message: { text: "Bad" }, locations: [{ physicalLocation: place }] },
      { ruleId: "G2", level: "note", message: { text: "Fine" } },
    ]);
    const result = await gate(copy, { source });
    expect(result.findings).toEqual([{ file: "a b.go", line: 7, rule: "G1", message: "Bad" }]);
    expect(result).toMatchObject({ status: "failed", wrote: false });
  });

  test("cannot pass a command that fails", async () => {
    const result = await gate({ ...copy, run: `${copy.run}; exit 1` }, { source: sarif([]) });
    expect(result.status).toBe("failed");
  });

  test("is no proof when it is stale, and is left where it was", async () => {
    const result = await gate({ run: "true", report: "report" }, { report: sarif([]) });
    expect(result).toMatchObject({ status: "error", cause: "no-proof" });
    expect(fs.existsSync(result.project.path("report"))).toBe(true);
  });

  test("is no proof when it is in no known format", async () => {
    expect(await gate(copy, { source: "all good" })).toMatchObject({
      status: "error",
      cause: "no-proof",
    });
  });
});

describe("a command in place of built-in gates", () => {
  const junit = (inner) =>
    `<testsuite><testcase classname="cart" name="sums">${inner}</testcase></testsuite>`;

  test.each([
    ["", "passed"],
    ['<failure message="3 != 4"/>', "failed"],
    ["<skipped/>", "error"],
  ])("with the test %j has %s", async (inner, status) => {
    const { root } = new TestProject({ source: junit(inner) });
    const policy = { tests: { run: "cp source junit.xml", report: "junit.xml" } };
    expect((await runGates(root, ["tests"], { policy })).gates.tests.checks).toMatchObject([
      { status, tests: [{}] },
    ]);
  });

  test("answers tests and coverage with one run", async () => {
    const project = new TestProject({ source: "SF:a.rs\nDA:1,1\nDA:2,0\nend_of_record\n" });
    project.write({ "a.rs": "one();\ntwo();\n" });
    const policy = {
      tests: { run: "cp source lcov.info; echo ran >> log" },
      coverage: { report: "lcov.info" },
    };
    const { gates } = await runGates(project.root, ["tests", "coverage"], { policy });
    expect(gates.tests.status).toBe("passed");
    expect(gates.coverage.checks).toMatchObject([{ status: "failed", coverage: { changed: 50 } }]);
    expect(project.read("log")).toBe("ran\n");
  });
});
