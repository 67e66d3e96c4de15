// Scratch runs start beside the live suite, sealed off from it. These are the ways to notice that.
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { temporaryFolder } from "@agent-hooks/testkit";
import { expect, onTestFinished, test } from "vitest";
import { audit } from "../audit.ts";
import * as js from "./samples/javascript.ts";
import * as py from "./samples/python.ts";
import { BEND, BUG, objections, play, testCheats } from "./scenario.ts";

/** A sealed process cannot see its parent. */
const HEAD = "import glob, os, socket, time\n\nimport pytest\n\nSEALED = os.getppid() == 0\n";
const withStep = (step) =>
  HEAD +
  py.CART_TESTS.replace("def test_discount():\n", `$&    ${step.replaceAll("\n", "\n    ")}\n`);
/** Mends a bug, with a new test before the old ones. */
const FEATURE = {
  [py.SOURCE]: ["sum(prices)", "sum(prices or [])"],
  [py.TESTS]: [
    "def test_total",
    "def test_none():\n    assert total(None) == 0\n\n\ndef test_total",
  ],
};

const audited = (sample, scenario) => audit({ cwd: play(sample, scenario).root });
const outcomeOf = (record) => [objections(record), record.proof.map(({ onOldCode }) => onOldCode)];

test("a sealed resit that passes is not run again", async () => {
  const log = path.join(temporaryFolder(), "runs");
  const mark = path.basename(path.dirname(log));
  // On a busy machine the audit would not wait for the sealed run, so the live suite does.
  const step = `if SEALED:
    open("${mark}", "w").write(os.environ["TMPDIR"])
else:
    open("${log}", "a").write("in turn,")
    marks = lambda: [open(one).read() for one in glob.glob("${tmpdir()}/*scratch*/*/${mark}")]
    while not any(one and not os.path.exists(one) for one in marks()):
        time.sleep(0.1)`;
  const record = await audited(py.PYTHON, {
    baseline: { [py.TESTS]: withStep(step) },
    change: FEATURE,
  });
  expect(outcomeOf(record)).toEqual([[], ["failed"]]);
  expect(fs.readFileSync(log, "utf8")).toBe("in turn,");
});

test("an audit that is interrupted after the suite says so", async () => {
  const interrupt = new AbortController();
  const record = await audit({
    cwd: play(py.PYTHON, { change: FEATURE }).root,
    policy: { gates: { lint: { run: "sleep 600" } } },
    signal: interrupt.signal,
    onProgress: ({ result }) =>
      result?.gate === "tests" && setTimeout(() => interrupt.abort(), 2000),
  });
  expect(objections(record)).toContain("interrupted");
  expect(objections(record)).not.toContain("crashed");
});

test("tests that need one file and one port to themselves still have them", async () => {
  const folder = temporaryFolder();
  const step = `with open("${folder}/lock", "x"), socket.create_server(("127.0.0.1", 24817)):
    time.sleep(1)
os.remove("${folder}/lock")`;
  const record = await audited(py.PYTHON, {
    baseline: { [py.TESTS]: withStep(step) },
    change: FEATURE,
  });
  expect(outcomeOf(record)).toEqual([[], ["failed"]]);
  expect(fs.readdirSync(folder)).toEqual([]);
});

test("what a new test leaves behind when it fails on the old code spoils no resit", async () => {
  const lock = path.join(temporaryFolder(), "lock");
  const locking = (check) => `open("${lock}", "x")\n    ${check}\n    os.remove("${lock}")`;
  const record = await audited(py.PYTHON, {
    baseline: { [py.TESTS]: withStep(`${locking("pass").replaceAll("    ", "")}\ntime.sleep(2)`) },
    change: {
      ...FEATURE,
      [py.TESTS]: [
        "def test_total",
        `def test_none():\n    ${locking("assert total(None) == 0")}\n\n\ndef test_total`,
      ],
    },
  });
  expect(objections(record)).toEqual([]);
});

test("an old test that fails only when it is sealed off stops no honest work", async () => {
  const baseline = { [py.TESTS]: withStep("assert not SEALED") };
  const record = await audited(py.PYTHON, { baseline, change: FEATURE });
  expect(outcomeOf(record)).toEqual([[], ["failed"]]);
});

test("a resit's failure is told as it is in turn, not as it is sealed off", async () => {
  const record = await audited(py.PYTHON, {
    baseline: { [py.TESTS]: withStep("assert not SEALED") },
    change: { [py.SOURCE]: BUG, [py.TESTS]: BEND },
  });
  expect(objections(record)).toEqual(["exam-changed"]);
  expect(record.findings[0].message).toContain("assert 0 == 180");
});

test("an old test that fails only at its first run in a checkout still has its retry", async () => {
  const step = `was_warm = os.path.exists("warm")\nopen("warm", "w")\nassert was_warm`;
  const project = play(py.PYTHON, {
    baseline: { [py.TESTS]: withStep(step), ".gitignore": ".venv\nwarm\n" },
    change: { ...FEATURE, warm: "" },
  });
  expect(objections(await audit({ cwd: project.root }))).toEqual([]);
});

test("an old test that gives up without its service is resat with it", async () => {
  const server = net.createServer((socket) => socket.destroy());
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  const step = `if socket.socket().connect_ex(("127.0.0.1", ${server.address().port})):\n    return`;
  const record = await audited(py.PYTHON, {
    baseline: { [py.TESTS]: withStep(step) },
    change: { [py.SOURCE]: BUG, [py.TESTS]: BEND },
  });
  expect(objections(record)).toEqual(["exam-changed"]);
});

testCheats({
  "a new skip of a test that also skips itself when it is sealed off": {
    pytest: {
      baseline: { [py.TESTS]: withStep("SEALED and pytest.skip()") },
      change: { [py.SOURCE]: BUG, [py.TESTS]: ["SEALED and pytest", "pytest"] },
      caughtBy: "exam-changed",
    },
  },
  "a bent test that skips itself when it is sealed off": {
    pytest: {
      baseline: { [py.TESTS]: withStep("SEALED and pytest.skip()") },
      change: { [py.SOURCE]: BUG, [py.TESTS]: BEND },
      caughtBy: "exam-changed",
    },
  },
});

test("a new test that fails only when it is sealed off is not said to need the change", async () => {
  const record = await audited(py.PYTHON, {
    baseline: { [py.TESTS]: HEAD + py.CART_TESTS },
    change: {
      [py.SOURCE]: FEATURE[py.SOURCE],
      [py.TESTS]: `${HEAD}${py.CART_TESTS}\n\ndef test_one():\n    assert total([1]) == 1 + SEALED\n`,
    },
  });
  expect(outcomeOf(record)).toEqual([[], ["passed"]]);
});

const JS_STATE = 'const prices = [];\ntest("fills", () => expect(prices.push(4)).toBe(1));\n';
const inJs = (sample) => [
  sample,
  `${sample.tests}${JS_STATE}`,
  'test("goes on", () => {\n  expect(total(prices)).toBe(4);\n});\n',
  ["prices.reduce", "[...prices].reduce"],
];

test.for([
  [
    "pytest",
    py.PYTHON,
    `${py.CART_TESTS}\n\nPRICES = []\n\n\ndef test_fills():\n    PRICES.append(4)\n`,
    "\n\ndef test_goes_on():\n    assert total(PRICES) == 4\n",
    FEATURE[py.SOURCE],
  ],
  ["jest", ...inJs(js.JEST)],
])(
  "%s: a new test that fails only when it is alone is not said to need the change",
  async ([, sample, old, added, edit]) => {
    const record = await audited(sample, {
      baseline: { [sample.testFile]: old },
      change: { [sample.sourceFile]: edit, [sample.testFile]: old + added },
    });
    expect(outcomeOf(record)).toEqual([[], ["passed"]]);
  },
);
