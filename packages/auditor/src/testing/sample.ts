import fs from "node:fs";
import path from "node:path";
import type { CheckResult, GateResult } from "@agent-hooks/gates";
import { type Files, TestProject, temporaryFolder } from "@agent-hooks/testkit";
import type { AuditRecord } from "../record.ts";

/** A project whose one test is a shell command: it passes while `state.txt` says "good". */
export class SampleProject extends TestProject {
  readonly #log: string;

  constructor({
    gates = {},
    audit = {},
    files = {},
  }: { gates?: object; audit?: object; files?: Files } = {}) {
    const log = path.join(temporaryFolder(), "runs");
    const tests = { run: `echo >> '${log}'; grep -q good state.txt` };
    super({
      "agent-hooks.config.json": { gates: { tests, ...gates }, audit },
      "state.txt": "good\n",
      ...files,
    });
    this.#log = log;
    fs.writeFileSync(log, "");
  }

  get testRuns(): number {
    return fs.statSync(this.#log).size;
  }
}

export function checkOf(check: Partial<CheckResult>): CheckResult {
  const { gate = "tests", status = "passed" } = check;
  const findings = status === "failed" ? [{ message: "wrong" }] : [];
  return {
    id: gate,
    gate,
    tool: "tool",
    project: ".",
    status,
    summary: status,
    findings,
    durationMs: 0,
    ...check,
  };
}

export function gateOf(given: Partial<CheckResult>, blocking = true): GateResult {
  const check = checkOf(given);
  return {
    name: check.gate,
    status: check.status,
    blocking,
    summary: check.summary,
    checks: [check],
  };
}

export function recordOf(record: Partial<AuditRecord>): AuditRecord {
  return {
    version: 1,
    verdict: "failed",
    tree: "tree",
    base: "base",
    baseLabel: "HEAD",
    policy: "",
    createdAt: "",
    durationMs: 0,
    scope: "main",
    changed: { count: 0, files: [] },
    gates: [],
    leftOut: [],
    findings: [],
    claims: [],
    denials: [],
    mutation: { status: "never" },
    ...record,
  };
}
