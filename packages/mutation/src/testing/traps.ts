/**
 * Small projects, each full of what gives a mutation tester wrong verdicts. The tests' expected
 * verdicts are those of writing each mutant into a copy and running the suite from scratch.
 */
export const VITEST_TRAPS: Record<string, string | object> = {
  "package.json": { type: "module", scripts: { test: "vitest run" } },
  "node_modules/plugins/package.json": { name: "plugins" },
  "node_modules/plugins/index.js": "exports.registered = new Set();\n",
  "src/plugin.ts": 'import plugins from "plugins";\nplugins.registered.add(Symbol.iterator);\n',
  "test/plugin.test.ts": `import plugins from "plugins";
import { expect, test } from "vitest";
import "../src/plugin";
test("registers with a package", () => expect(plugins.registered.size).toBe(1));
`,
  "src/rate.ts": "export const rate = (): number => 2;\n",
  "src/shop.ts": `import { writeFileSync } from "node:fs";
import { rate } from "./rate";
export const LIMIT = 10;
export const UNCHECKED = 5;
const seen = new Map<number, number>();
export const double = (n: number) => n * rate();
export function memoised(n: number) {
  if (!seen.has(n)) seen.set(n, double(n));
  return seen.get(n);
}
export function countDown(n: number) {
  while (n > 0) n--;
  return n;
}
export const items: string[] = [];
export const add = (item: string) => { items.push(item); };
export const save = (file: string) => { writeFileSync(file, file); };
export const mark = () => { (globalThis as any).marked = true; };
export const later = async (n: number) => (await n) + 1;
export const unused = (n: number) => -n;
`,
  "test/memo.test.ts": `import { expect, test } from "vitest";
import { double, LIMIT, memoised } from "../src/shop";
const atLoad = double(3);
test("limit", () => expect(LIMIT).toBe(10));
test("agrees with itself", () => expect([memoised(3), double(3)]).toEqual([atLoad, atLoad]));
`,
  "test/state.test.ts": `import { existsSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { add, countDown, items, later, mark, save } from "../src/shop";
const withStart = test.extend({ start: async ({}, use) => use(3) });
afterEach(() => { vi.useRealTimers(); });
test("adds", () => { add("a"); });
test("", async () => { await new Promise((done) => setTimeout(done, 15)); expect(items).toHaveLength(1); });
withStart("counts", ({ start }) => expect(countDown(start)).toBe(0));
test("saves", () => { save("out.txt"); expect(existsSync("out.txt")).toBe(true); });
test("marks", () => { mark(); expect((globalThis as any).marked).toBe(true); });
test("waits", async () => { vi.useFakeTimers(); expect(await later(1)).toMatchInlineSnapshot("2"); });
`,
  "test/mock.test.ts": `import { expect, test, vi } from "vitest";
import { double } from "../src/shop";
vi.mock("../src/rate", () => ({ rate: () => 1 }));
test("mocked", () => expect(double(4)).toBe(4));
`,
};

export const PYTEST_TRAPS: Record<string, string> = {
  "pyproject.toml": '[project]\nname = "shop"\n[tool.pytest.ini_options]\npythonpath = ["src"]\n',
  "src/shop/__init__.py": `"""Größe 😀."""
from __future__ import annotations
import functools
LIMIT = 10
UNCHECKED = 5
items = []
def double(n: int) -> int:
    return n * 2
@functools.lru_cache(maxsize=None)
def memoised(n):
    return double(n)
@functools.lru_cache
def square(n):
    return n * n
def shifted(function):
    return lambda n: function(n) + 1
@shifted
def same(n): return n
def count_down(n):
    while n > 0:
        n -= 1
    return n
def add(item): items.append(item)
def save(file): open(file, "w").close()
def table(): return {"é😀": 1}
def only_in_child(): return 3
def unused(n): return -n
`,
  "tests/conftest.py": `import pytest
import shop
@pytest.fixture(scope="session")
def table():
    return shop.table()
`,
  "tests/test_a.py": `import os, subprocess, sys, unittest
import pytest
from shop import *
def test_limit(): assert LIMIT == 10
def test_agrees_with_itself(): assert memoised(3) == double(3)
def test_fills_the_memo(table): square(3)
def test_decorated(): assert same(1) == 2
def test_adds(): add("a")
def test_added(): assert len(items) == 1
def test_saves():
    save("out.txt")
    assert os.path.exists("out.txt")
@pytest.mark.xfail
def test_known_fault(): assert double(1) == 99
def test_child():
    code = "import sys; sys.path.insert(0, 'src'); import shop; print(shop.only_in_child())"
    assert subprocess.check_output([sys.executable, "-c", code]) == b"3\\n"
class Counting(unittest.TestCase):
    def test_counts(self):
        with self.subTest():
            self.assertEqual(count_down(3), 0)
`,
  "tests/test_b.py": `import shop
def test_reads_the_memo(): assert shop.square(3) == 9
def test_reads_the_fixture(table): assert list(table.values()) == [1]
`,
};

/** Every line that is marked is to be mutated. The loops that a mutant makes longer all end. */
export const PYTEST_LOOP_TRAPS: Record<string, string> = {
  "pyproject.toml": '[project]\nname = "loops"\n[tool.pytest.ini_options]\npythonpath = ["."]\n',
  "loops.py": `import random, time
def spin(size):
    turns, most = 0, size
    most /= 500  # here
    while turns < most:
        turns += 1
def wait(seconds):
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        time.sleep(0.01)  # here
def roll():
    return random.random() * 2  # here
def tag(text):
    return text.upper()  # here
`,
  "tests/test_a.py": `import random
from loops import *
random.seed(1)
def test_seeded(): assert round(roll(), 3) == 0.269
def test_spins(): spin(1000)
def test_waits(): wait(0.4)
def test_tags(): assert tag("a") is not None
`,
  "tests/test_b.py": `from loops import tag
AT_IMPORT = tag("b")
def test_agrees_with_its_import(): assert tag("b") == AT_IMPORT
`,
};

export const VITEST_LOOP_TRAPS: Record<string, string | object> = {
  "package.json": { type: "module", scripts: { test: "vitest run" } },
  "loops.js": `export async function wait(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end) {
    await new Promise((done) => setTimeout(done, 10)); // here
  }
}
export const port = () =>
  80; // here
`,
  "loops.test.js": `import { expect, test } from "vitest";
import { port, wait } from "./loops.js";
const served = test.extend({ server: [async ({}, use) => { await use(port()); expect(port()).toBe(80); }, { scope: "worker" }] });
test("waits", () => wait(400));
served("serves", ({ server }) => expect(server).toBeDefined());
`,
};

const CLAMP = `const LIMIT = 10;
function clamp(n) {
  return n > LIMIT ? LIMIT : n
}
`;

export const JEST_TRAPS: Record<string, string | object> = {
  "package.json": { scripts: { test: "jest --coverage" } },
  "src/rate.js": "module.exports = () => 2;\n",
  "src/shop.js": `const rate = require("./rate");
${CLAMP}module.exports = { clamp, price: (n) => n * rate() };\n`.replaceAll("\n", "\r\n"),
  "src/shop.test.js": `jest.mock("./rate", () => () => 1);
const { clamp, price } = require("./shop");
describe("clamp", () => {
  test.each([[3, 3], [99, 10]])("%d", (n, expected) => expect(clamp(n)).toBe(expected));
});
test("price", () => expect(price(4)).toBe(4));
`,
};

export const NODE_TEST_TRAPS: Record<string, string | object> = {
  "package.json": { type: "module", scripts: { test: "node --test" } },
  "clamp.cjs": `${CLAMP}module.exports = { clamp };\n`,
  "cli.js": "#!/usr/bin/env node\nprocess.stdout.write(String(Number(process.argv[2]) + 1));\n",
  "test/all.test.js": `import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { describe, it } from "node:test";
import { clamp } from "../clamp.cjs";
describe("all", () => {
  it("clamps", () => assert.deepEqual([clamp(3), clamp(99)], [3, 10]));
  it("runs", () => assert.equal(String(execFileSync(process.execPath, ["cli.js", "1"], { env: {} })), "2"));
});
`,
};
