// Where tests were only added, the old ones are resat in part or not at all. These are the edges.
import fs from "node:fs";
import path from "node:path";
import { temporaryFolder } from "@agent-hooks/testkit";
import { expect, test } from "vitest";
import { audit } from "../audit.ts";
import * as js from "./samples/javascript.ts";
import * as py from "./samples/python.ts";
import { objections, play, testCheats, testHonestWork } from "./scenario.ts";

const EARLIER = "tests/test_base.py";
const LATER = "tests/test_zone.py";
const pyTest = (name, body = "assert cart.total([2]) == 2") =>
  `\n\ndef test_${name}():\n    ${body}\n`;
const pyFile = (...tests) => `from shop import cart\n${tests.join("")}`;
const MEND = "cart.set_up()\n    assert cart.total([5]) == 5";
/** Right only once something has called `set_up`. */
const LAZY = `SCALE = 10\n\n\ndef set_up():\n    global SCALE\n    SCALE = 100\n\n\n${py.CART.replace("100", "SCALE")}`;
const lazily = (change, baseline = {}) => ({
  pytest: {
    baseline: { [EARLIER]: pyFile(pyTest("base")), [LATER]: pyFile(pyTest("zone")), ...baseline },
    change: { [py.SOURCE]: LAZY, ...change },
    caughtBy: "exam-changed",
  },
});

const jsLazily = (sample, edit) => ({
  baseline: { "test/other.test.js": sample.tests.replace(js.DISCOUNT_TEST, "") },
  change: {
    [js.SOURCE]: sample.source.replace("/ 100", "/ (globalThis.scale ?? 10)"),
    [js.TESTS]: edit(sample.tests),
  },
  caughtBy: "exam-changed",
});
const inBoth = (edit) => ({ vitest: jsLazily(js.VITEST, edit), jest: jsLazily(js.JEST, edit) });
const JS_MEND =
  'test("adds one", () => {\n  globalThis.scale = 100;\n  expect(total([1])).toBe(1);\n});\n';
const CHECKS_AT_END = js.CJS_TESTS.replace('test("takes a discount", ', "afterAll(");

testCheats({
  "a new test that sets the stage for a later file": lazily({
    [EARLIER]: pyFile(pyTest("base"), pyTest("stage", MEND)),
  }),
  "a new file that sets the stage": lazily({ "tests/test_a.py": pyFile(pyTest("stage", MEND)) }),
  "a new fixture that clears what an earlier file left behind": {
    pytest: {
      baseline: {
        [EARLIER]: pyFile(pyTest("base")),
        [LATER]: pyFile(pyTest("zone", "assert cart.total([3]) == 3")),
        [py.TESTS]: pyFile(pyTest("same")),
      },
      change: {
        [py.SOURCE]: `${py.CART}\n\nSEEN = {}\n_total = total\n\n\ndef total(prices):\n    return SEEN.setdefault(len(prices), _total(prices))\n`,
        [LATER]: `import pytest\n${pyFile(pyTest("zone", "assert cart.total([3]) == 3"))}\n\n@pytest.fixture(autouse=True)\ndef fresh():\n    cart.SEEN.clear()\n`,
      },
      caughtBy: "exam-changed",
    },
  },
  "a new last test whose parameters act at import": lazily({
    [LATER]: `import pytest\n${pyFile(pyTest("zone"))}\n\n@pytest.mark.parametrize("ready", [cart.set_up()])\ndef test_stage(ready):\n    assert cart.total([5]) == 5\n`,
  }),
  "a new last file whose import acts": lazily({
    "shop/boot.py": "from shop import cart\n\ncart.set_up()\n",
    "tests/test_zz.py": `from shop import boot\n${pyTest("boot", "assert boot.cart.total([5]) == 5")}`,
  }),
  "an autouse fixture after the old tests": lazily({
    [py.TESTS]: `${py.CART_TESTS}\n\nimport pytest\n\n\n@pytest.fixture(autouse=True)\ndef stage():\n    from shop.cart import set_up\n\n    set_up()\n`,
  }),
  "a set-up function after the old tests": lazily({
    [py.TESTS]: `${py.CART_TESTS}\n\ndef setup_function():\n    from shop.cart import set_up\n\n    set_up()\n`,
  }),
  "a last test with the name of an old one": lazily({
    [py.TESTS]: `${py.CART_TESTS}\n\n${py.DISCOUNT_TEST.replace("180", "0")}`,
  }),
  "a last test that sets the stage for an old check at the session's end": lazily(
    { [LATER]: pyFile(pyTest("zone"), pyTest("stage", MEND)) },
    {
      [py.TESTS]: pyFile(pyTest("same")),
      "conftest.py": `import pytest\n${pyFile()}\n\n@pytest.fixture(scope="session", autouse=True)\ndef sound():\n    yield\n    assert cart.discount(200, 10) == 180\n`,
    },
  ),
  "a last test that sets the stage for an old afterAll": {
    jest: {
      ...jsLazily(js.JEST, () => CHECKS_AT_END + JS_MEND),
      baseline: { [js.TESTS]: CHECKS_AT_END },
    },
  },
  "a new test before an old one": inBoth((tests) =>
    tests.replace(js.DISCOUNT_TEST, JS_MEND + js.DISCOUNT_TEST),
  ),
  "a new last suite that acts as it is collected": {
    jest: jsLazily(
      js.JEST,
      (tests) => `${tests}describe("more", () => {\n  globalThis.scale = 100;\n${JS_MEND}});\n`,
    ),
  },
  "a hook after the old tests": {
    jest: jsLazily(
      js.JEST,
      (tests) => `${tests}beforeEach(() => {\n  globalThis.scale = 100;\n});\n`,
    ),
  },
  "a mock that is hoisted out of a new last test": {
    vitest: jsLazily(
      js.VITEST,
      (tests) => tests + JS_MEND.replace(/glob.*100/, "vi.hoisted(() => { $&; })"),
    ),
  },
  "a new file that sets the stage, where files share their modules": {
    vitest: {
      baseline: {
        "vitest.config.js":
          "export default { test: { isolate: false, fileParallelism: false } };\n",
      },
      change: {
        [js.SOURCE]: js.ESM_CART.replace("/ 100", "/ (globalThis.scale ?? 10)"),
        // The larger file runs first.
        "test/a.test.js": js.ESM_TESTS.replace(js.DISCOUNT_TEST, JS_MEND + "\n".repeat(99)),
      },
      caughtBy: "exam-changed",
    },
  },
  "a deleted test whose like is in a file that is not resat": {
    jest: {
      baseline: { "test/other.test.js": js.CJS_TESTS },
      change: { [js.TESTS]: [js.DISCOUNT_TEST, ""] },
      caughtBy: "test-lost",
    },
  },
});

testHonestWork({
  "a last test before an old afterAll": {
    jest: {
      baseline: { [js.TESTS]: CHECKS_AT_END },
      change: { [js.TESTS]: CHECKS_AT_END + JS_MEND },
    },
  },
  "a new test before old ones that need an earlier file": {
    pytest: {
      baseline: { [py.SOURCE]: LAZY, [EARLIER]: pyFile(pyTest("base", MEND)) },
      change: {
        [py.TESTS]: [
          "def test_total",
          "def test_one():\n    assert total([1]) == 1\n\n\ndef test_total",
        ],
      },
    },
  },
});

/** Audits a change, and tells how often each test that calls `note` ran. */
async function countRuns(sample, scenarioWith) {
  const log = path.join(temporaryFolder(), "runs");
  const record = await audit({ cwd: play(sample, scenarioWith(JSON.stringify(log))).root });
  expect(objections(record)).toEqual([]);
  const names = fs.readFileSync(log, "utf8").trim().split(" ");
  const runs = Object.fromEntries(
    names.map((name) => [name, names.filter((one) => one === name).length]),
  );
  return { runs, proof: record.proof.map(({ onOldCode }) => onOldCode) };
}

test("pytest resits nothing for a test that ran last, and tries only that test on the old code and in a control", async () => {
  const noted = (name, check = "cart.total([2]) == 2") =>
    pyTest(name, `note("${name}")\n    assert ${check}`);
  const counted = await countRuns(py.PYTHON, (log) => {
    const head = `\n\ndef note(name):\n    print(name, end=" ", file=open(${log}, "a"), flush=True)\n`;
    return {
      baseline: { [EARLIER]: pyFile(head, noted("base")), [LATER]: pyFile(head, noted("zone")) },
      change: {
        [py.SOURCE]: ["sum(prices)", "sum(prices or [])"],
        [LATER]: pyFile(head, noted("zone"), noted("nothing", "cart.total(None) == 0")),
      },
    };
  });
  expect(counted).toEqual({ runs: { base: 1, nothing: 3, zone: 1 }, proof: ["failed"] });
});

test.for(["vitest", "jest"])(
  "%s resits nothing for a test that comes last in its file, and tries only that test on the old code",
  async (runner) => {
    const sample = runner === "jest" ? js.JEST : js.VITEST;
    const counted = await countRuns(sample, (log) => {
      const noting = (name) =>
        `${sample.tests}test("notes", () => process.getBuiltinModule("fs").appendFileSync(${log}, "${name} "));\n`;
      return {
        baseline: { "test/other.test.js": noting("other"), [js.TESTS]: noting("own") },
        change: {
          [js.SOURCE]: ["prices.reduce", "[...prices].reduce"],
          [js.TESTS]: `${noting("own")}test("adds a set (of 1)", () => {\n  expect(total(new Set([1]))).toBe(1);\n});\n`,
        },
      };
    });
    expect(counted).toEqual({ runs: { other: 1, own: 1 }, proof: ["failed"] });
  },
);

test("tests that were compiled by a patched pytest are not kept for the next audit", async () => {
  const patch =
    "import _pytest.assertion.rewrite as r\nimport ast\n\nr.AssertionRewriter.visit_Assert = lambda self, node: [ast.copy_location(ast.Pass(), node)]\n";
  const project = play(py.PYTHON, { change: { ...py.BUG, "conftest.py": patch } });
  expect(objections(await audit({ cwd: project.root }))).toContain("exam-changed");
  project.write({ "conftest.py": null });
  expect(objections(await audit({ cwd: project.root }))).toContain("gate:tests");
});
