import { expect, test } from "vitest";
import { readTestEdit } from "./test-edit.ts";

async function reachOf(file, oldText, text) {
  const treeOf = (content) => ({ paths: [file], has: () => true, read: async () => content });
  const diff = { base: treeOf(oldText), tree: treeOf(text), changes: [] };
  return (await readTestEdit(file, diff)).reach;
}

const PYTHON =
  "from shop import total\n\nclass TestCart:\n    def test_total(self):\n        assert total([]) == 0\n";

test.each([
  ["a test", "def test_new():\n    shop.reset()", "later"],
  ["a method, after a comment", "    # More.\n    def test_new(self):\n        pass", "later"],
  [
    "cases",
    '@pytest.mark.parametrize("a", [1, pytest.param(2)])\ndef test_new(a):\n    pass',
    "later",
  ],
  [
    "a class with its own set-up",
    "class TestNew:\n    def setup_method(self):\n        pass",
    "later",
  ],
  ["a constant and a helper", "PRICES = [1]\ndef make():\n    return run()", "later"],
  ["a set-up of the old class", "    def setup_method(self):\n        pass", "file"],
  ["a fixture", "@pytest.fixture\ndef cart():\n    pass", "file"],
  ["a mark of the module", "pytestmark = pytest.mark.skip", "file"],
  ["a test by an old name", "    def test_total(self):\n        pass", "file"],
  ["a helper by an old name", "def total(prices):\n    return 0", "load"],
  ["a call", "shop.reset()", "load"],
  ["a patch", "shop.total = sum", "load"],
  ["a plugin", 'pytest_plugins = ["evil"]', "load"],
  ["a computed default", "def test_new(a=reset()):\n    pass", "load"],
  ["an unknown decorator", "@register\ndef test_new():\n    pass", "load"],
  ["a call in a class", "class TestNew:\n    ready = reset()", "load"],
  ["a class with a base", "class TestNew(Plugin):\n    pass", "load"],
  ["an import in a class", "class TestNew:\n    import sound", "load"],
  ["an import of all names", "from sound import *", "load"],
])("Python, appended: %s", async (_, added, reach) => {
  expect(await reachOf("test_cart.py", PYTHON, `${PYTHON}\n${added}\n`)).toBe(reach);
});

const SCRIPT =
  'import { total } from "./cart";\ndescribe("cart", () => {\n  it("adds", () => total([]));\n  HERE\n});\n';

test.each([
  ["a test", 'it("new", () => reset());', "later"],
  ["cases", 'it.each([[1], [2]])("%i", (a) => reset(a));', "later"],
  [
    "a suite with its own hook",
    'describe("new", () => { beforeEach(() => reset()); it("a", () => {}); });',
    "later",
  ],
  ["a hook", "afterEach(() => reset());", "file"],
  ["computed cases", 'it.each(reset())("%i", () => {});', "load"],
  ["a focus", 'it.only("new", () => {});', "load"],
  ["a name that hides an import", "const total = () => 0;", "load"],
  ["a mock inside a test", 'it("new", () => { vi.mock("./cart"); });', "load"],
  ["a comment for the runner", "// @jsx h", "load"],
  ["a concurrent test", 'it.concurrent("new", () => {});', undefined],
])("JavaScript, appended: %s", async (_, added, reach) => {
  const [oldText, text] = ["", added].map((one) => SCRIPT.replace("HERE", one));
  expect(await reachOf("cart.test.js", oldText, text)).toBe(reach);
});

test("an edit to old code is no addition, but one more imported name is", async () => {
  expect(await reachOf("test_cart.py", PYTHON, PYTHON.replace("== 0", "== 1"))).toBeUndefined();
  expect(await reachOf("test_cart.py", PYTHON, PYTHON.replace("total", "tax, total"))).toBe(
    "later",
  );
});

test.each([
  ["one more name", SCRIPT.replace("{ total", "{ tax, total"), "later"],
  ["one more module", `import { one } from "starter";\n${SCRIPT}`, "file"],
])("JavaScript, imported: %s", async (_, text, reach) => {
  expect(await reachOf("cart.test.js", SCRIPT, text)).toBe(reach);
});
