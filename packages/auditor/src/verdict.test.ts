import { describe, expect, test } from "vitest";
import { findHangs, fitOfSuite } from "./suite-schedule.ts";
import { checkOf, gateOf } from "./testing/sample.ts";
import { decideVerdict, excuseInherited, missingProof, worstVerdict } from "./verdict.ts";

const finding = (effect) => ({ kind: "any", effect, message: "" });

test.each([
  ["verified", [gateOf({}), gateOf({ status: "skipped" })], [finding("note")]],
  [
    "verified",
    [gateOf({}), gateOf({ status: "failed" }, false), gateOf({ status: "error" }, false)],
    [],
  ],
  ["review", [gateOf({})], [finding("review")]],
  ["unverified", [gateOf({ status: "error" })], [finding("review")]],
  ["unverified", [gateOf({})], [finding("unverified"), finding("review")]],
  ["unverified", [], []],
  ["failed", [gateOf({ status: "error" }), gateOf({ status: "failed" })], [finding("unverified")]],
  ["failed", [gateOf({})], [finding("failed")]],
])("%s (case %#)", (verdict, gates, findings) => {
  expect(decideVerdict(gates, findings)).toBe(verdict);
});

test("no verdict at all is not a green one", () => {
  expect(worstVerdict([])).toBe("unverified");
});

describe("inherited failures", () => {
  const old = { message: "old", inherited: true };
  const lint = (findings) => gateOf({ gate: "lint", status: "failed", findings });
  const verdictWith = (gate, inherited) =>
    decideVerdict(excuseInherited([gate], [{ name: "lint", blocking: true, inherited }]), []);

  test("alone are let through only where the policy reports them", () => {
    expect(verdictWith(lint([old]), "report")).toBe("verified");
    expect(verdictWith(lint([old]), "block")).toBe("failed");
  });

  test("are judged by their own gate's policy, and a passing gate is left alone", () => {
    const planned = [
      { name: "lint", inherited: "report" },
      { name: "tests", inherited: "block" },
    ];
    const gates = [gateOf({ gate: "lint" }), gateOf({ status: "failed", findings: [old] })];
    expect(excuseInherited(gates, planned)).toEqual(gates);
  });

  test("of a gate that only reports are called so too", () => {
    const types = gateOf({ gate: "types", status: "failed", findings: [old] }, false);
    expect(excuseInherited([types], [])[0].summary).toBe("failed, all inherited");
  });

  test("excuse neither a new one, nor a failure without findings", () => {
    expect(verdictWith(lint([old, { message: "new" }]), "report")).toBe("failed");
    expect(verdictWith(lint([]), "report")).toBe("failed");
  });

  test("do not hide a tool that could not check", () => {
    const gate = lint([old]);
    gate.checks.push(checkOf({ gate: "lint", status: "error" }));
    expect(verdictWith(gate, "report")).toBe("unverified");
  });
});

describe("tests are part of the proof", () => {
  const planned = (more) => [{ name: "tests", blocking: true, inherited: "block", ...more }];
  const kinds = (gate, more) => missingProof([gate], planned(more)).map(({ kind }) => kind);

  test("all of them", () => {
    expect(kinds(gateOf({}))).toEqual([]);
    expect(kinds(gateOf({ partial: true }))).toEqual(["tests-partial"]);
    expect(kinds(gateOf({ status: "skipped" }), { unset: { reason: "no-tool" } })).toEqual([
      "no-tests",
    ]);
  });

  test("also where only a package without tests changed", () => {
    const [finding] = missingProof([gateOf({ status: "skipped" })], planned());
    expect(finding.message).toContain("Neither the packages that changed");
  });

  test("which matters only while those that ran do not block", () => {
    const failing = { status: "failed", partial: true };
    expect(kinds(gateOf(failing))).toEqual([]);
    expect(kinds(gateOf(failing, false))).toEqual(["tests-partial"]);
  });

  test("for which no other gate can stand in", () => {
    const lint = { name: "lint", blocking: false };
    const plan = [lint, ...planned({ unset: { reason: "no-tool" } })];
    const noTests = [{ effect: "unverified", message: expect.stringContaining("Set up tests") }];
    expect(
      missingProof([gateOf({ gate: "lint" }), gateOf({ status: "skipped" })], plan),
    ).toMatchObject(noTests);
    expect(missingProof([], plan)).toMatchObject(noTests);
  });

  test("of which one must pass, where old failures are excused", () => {
    const excused = (tests) => gateOf({ status: "failed", tests }, false);
    expect(kinds(excused([]))).toEqual(["no-tests"]);
    expect(kinds(excused([{ status: "failed" }, { status: "passed" }]))).toEqual([]);
  });

  test("also where only coverage asks for them", () => {
    const gates = [
      gateOf({ partial: true }, false),
      gateOf({ gate: "coverage", status: "skipped", partial: true }),
    ];
    expect(missingProof(gates, planned({ blocking: false }))).toMatchObject([{ gate: "coverage" }]);
  });

  test("unless the policy says otherwise", () => {
    expect(kinds(gateOf({ status: "skipped" }), { unset: { reason: "off" } })).toEqual([]);
    expect(kinds(gateOf({ status: "skipped" }), { blocking: false })).toEqual([]);
  });
});

test.each([
  [{}, "may-fit"],
  [{ a: { ms: 10 } }, "may-fit"],
  [{ a: { ms: 10 }, b: { ms: 15 } }, "short"],
  [{ a: { ms: 40 }, b: { ms: 40 } }, "may-fit"],
  [{ a: { ms: 50 }, b: { ms: 40 } }, "too-long"],
  [{ a: { ms: 60, atLeast: true } }, "too-long"],
  [{ a: { ms: 5, atLeast: true }, b: { ms: 5 } }, "may-fit"],
])("with 100 ms left, suites of %j are %s", (timings, fit) => {
  const checks = [
    { id: "a", gate: "tests" },
    { id: "b", gate: "tests" },
    { id: "c", gate: "lint" },
  ];
  expect(fitOfSuite(checks, timings, 100)).toBe(fit);
});

test.each([
  [{ ms: 1000 }, "deadline", 1],
  [{ ms: 1000 }, undefined, 0],
  [{ ms: 9000 }, "deadline", 0],
  [{ ms: 1000, atLeast: true }, "deadline", 0],
  [undefined, "deadline", 0],
])("a suite of %j that ran for 10 s and ended by %s gives %i hang", (tests, cause, count) => {
  expect(findHangs([checkOf({ cause, durationMs: 10_000 })], { tests })).toHaveLength(count);
});

test("a hang is the agent's to mend, and says how to see it", () => {
  const check = checkOf({ cause: "deadline", durationMs: 10_000, command: "pytest" });
  expect(findHangs([check], { tests: { ms: 2000 } })).toMatchObject([
    {
      effect: "unverified",
      mendable: true,
      message: expect.stringMatching(/took 2 s.*after 10 s.*Reproduce: pytest/),
    },
  ]);
});
