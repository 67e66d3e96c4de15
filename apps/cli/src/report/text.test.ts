import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { FAILED, gate, record, recordHolding } from "./fixtures/records.ts";
import { withProgress } from "./progress.ts";
import { renderRecord } from "./render.ts";
import { recordAsText, renderGates } from "./text.ts";

const asText = (shown = FAILED) => recordAsText(shown, { color: false });

test("a failed record gives the verdict, each failure's place, both sides of a claim and the next command", () => {
  expect(asText()).toMatchInlineSnapshot(`
    "✗ failed: tests failed
    2 files changed since HEAD · tree 1f1f1f1f1f · 2026-03-01 06:15 UTC · 4.2 s

      ✓ format    passed   2 files
      ! types     failed   1 error (does not block)
      ✗ tests     failed   2 failed, 40 passed
      - security  skipped  switched off

    tests (pytest): 2 failed, 40 passed
      tests/test_cart.py:12  test_total: assert 3 == 4
        │ where 3 = total([1, 2])
      tests/test_old.py:8  KeyError: 'id'  (inherited)
      Reproduce: pytest tests/test_cart.py

    types (mypy): 1 error
      cart.py:3  Expected int [arg-type]
      Reproduce: mypy .

    Findings
      review  test_empty no longer runs
      note  pyproject.toml  Added attrs

    Claims
      contradicted  said      "All 42 tests pass"
                    measured  2 failed, 40 passed; the agent last ran it before its last edit

    Left out: web: nothing that it depends on changed
    Refused by the guards: git push (git-write)
    Mutation testing: 1 surviving mutant on this tree

    Next: mend the failures, then run agent-hooks audit
    "
  `);
});

test("a review says how to accept it, and an audit against a held base names that base", () => {
  expect(asText(record({ verdict: "review" }))).toMatch(/run agent-hooks accept\n$/);
  expect(asText({ ...FAILED, baseLabel: "the start of the run" })).toMatch(
    /run agent-hooks audit --base 2e2e2e2e2e\n$/,
  );
});

test("a tool that is missing for several gates is explained once", () => {
  const missing = { status: "error", summary: "Install ruff." } as const;
  const gates = [gate("format", "ruff", missing), gate("lint", "ruff", missing)];
  expect(renderGates(gates, { color: false }).split("\n\n").slice(1)).toEqual([
    "format (ruff), lint (ruff): Install ruff.\n",
  ]);
});

test("a long list of failures is cut, and says by how much", () => {
  const findings = Array.from({ length: 130 }, (_, line) => ({ message: "x", file: "a", line }));
  const gates = [gate("lint", "ruff", { status: "failed", findings })];
  expect(asText(record({ verdict: "failed", gates }))).toContain("… and 110 more");
  expect(renderGates(gates, { color: false })).toContain("… and 30 more");
});

test("nothing in an agent's text is obeyed by a terminal or a CI log", () => {
  const pieces = ["\x1b[2J", "\x1b]0;x\x07", "\x9b", "\r", "\n", "\b", "\u202e", "::error::", " "];
  const hostile = fc.string({
    unit: fc.constantFrom(...pieces, "#", "##[error]", ":", "a", "\x1b"),
  });
  const property = fc.property(hostile, (text) => {
    const json = renderRecord(recordHolding(text), "json");
    expect(JSON.parse(json)).toEqual(recordHolding(text));
    for (const output of [asText(recordHolding(text)), json]) {
      expect(output).not.toMatch(/(?!\n)\p{Cc}|\u202e|^\s*::|##\[/mu);
    }
  });
  fc.assert(property, { seed: 7, numRuns: 300 });
});

async function progressOn(isTTY: boolean) {
  let written = "";
  const screen = { isTTY, write: (text: string) => (written += text) };
  await withProgress(async (onProgress) => {
    for (const result of gate("lint", "ruff").checks) {
      onProgress({ kind: "started", check: { ...result, args: [], env: {} } });
      onProgress({ kind: "finished", result });
    }
  }, screen);
  return written;
}

test("progress is a plain line for each check in a pipe", async () => {
  expect(await progressOn(false)).toBe("agent-hooks: lint (ruff) passed in 0.4 s\n");
});

test("progress is redrawn in place on a terminal, and erased at the end", async () => {
  vi.stubEnv("TERM", "xterm");
  const frames = (await progressOn(true)).split("\x1b[1A\r\x1b[J");
  expect(frames).toEqual([
    expect.stringMatching(/^ {2}. lint \(ruff\) {2}\d\.\d s\n$/),
    "  ✓ lint (ruff) passed in 0.4 s\n",
    "",
  ]);
});
