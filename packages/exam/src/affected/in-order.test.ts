import { roleByName } from "@agent-hooks/languages";
import { expect, test } from "vitest";
import { diffOf } from "../testing/diff.ts";
import { findAffectedTests } from "./affected-tests.ts";

const HEAD = "import json\nfrom shop.cart import total\n";
const one = (name) => `\ndef test_${name}():\n    pass\n`;
const OLD = {
  "shop/cart.py": "",
  "tests/test_a.py": HEAD + one("a"),
  "tests/test_m.py": HEAD + one("m"),
};

async function resatFor(place, head, more = {}) {
  const path = `tests/test_${place}.py`;
  const tests = [...new Set(["a", "m", place])]
    .sort()
    .map((name) => ({ file: `tests/test_${name}.py`, name: `test_${name}` }));
  const change = {
    ...diffOf({ ...OLD, ...more }, { [path]: head + one(place) }),
    roleOf: roleByName,
  };
  const causes = [{ kind: "test", path }];
  const affected = await findAffectedTests(causes, { tests, order: "as-listed" }, change);
  return affected?.files;
}

test.each([
  ["a last file", "z", HEAD, []],
  ["another name from a known module", "z", "from shop.cart import tax\n", []],
  ["a file between others", "b", HEAD, undefined],
  ["a module from outside the project", "z", "import xml.dom.minidom\n", undefined],
])("in one process, %s resits none or all", async (_name, place, head, expected) => {
  expect(await resatFor(place, head)).toEqual(expected);
});

test("a module that an old test imports only as it runs is new to the load", async () => {
  const more = { "tests/test_m.py": `${OLD["tests/test_m.py"]}    import boot\n` };
  expect(await resatFor("z", "import boot\n", more)).toBeUndefined();
});

const fixture = (scope, verb) => `@pytest.fixture(scope="${scope}")\ndef db():\n    ${verb} 1\n`;
const TEARDOWN = "def teardown_module():\n    check()\n";

test.each([
  ["conftest.py", fixture("session", "yield"), undefined],
  ["conftest.py", fixture("module", "yield"), undefined],
  ["conftest.py", fixture("session", "return") + fixture("function", "yield"), []],
  ["shop/plugin.py", "def pytest_sessionfinish():\n    check()\n", undefined],
  ["tests/test_a.py", fixture("session", "yield"), undefined],
  ["tests/test_a.py", TEARDOWN, []],
  ["tests/test_z.py", TEARDOWN, undefined],
  ["tests/test_z.py", "class Old:\n    def tearDownClass(cls):\n        check()\n", undefined],
])("a last test, where %s has %j, resits %j", async (file, code, expected) => {
  const old = { "tests/test_z.py": HEAD, [file]: HEAD + code };
  expect(await resatFor("z", old["tests/test_z.py"], old)).toEqual(expected);
});
