import { roleByName } from "@agent-hooks/languages";
import { expect, test } from "vitest";
import { diffOf } from "../testing/diff.ts";
import { findAffectedTests } from "./affected-tests.ts";

const HEAD = 'package a\n\nimport "testing"\n\n';
const one = (name, body = "") => `func ${name}(t *testing.T) {${body}}\n`;
const OLD = {
  "a/a_test.go": HEAD + one("TestA", "total()"),
  "a/m_test.go": HEAD + one("TestM"),
  "a/z_test.go": HEAD + one("TestZ"),
  "b/b_test.go": HEAD + one("TestB"),
};
const added = (file, text) => ({
  [`a/${file}_test.go`]: (OLD[`a/${file}_test.go`] ?? HEAD) + text,
});

async function resatFor(edits, more = {}) {
  const tests = Object.entries({ ...OLD, ...edits })
    .sort()
    .flatMap(([file, text]) => text.match(/Test[A-Z]\w*/g).map((name) => ({ file, name })));
  const causes = Object.keys(edits).map((path) => ({ kind: "test", path }));
  const change = { ...diffOf({ ...OLD, ...more }, edits), roleOf: roleByName };
  const affected = await findAffectedTests(causes, { tests, order: "folders-apart" }, change);
  return affected?.files.map((file) => file[2]).join("");
}

test.each([
  ["a test after the last", added("z", one("TestNew")), ""],
  ["a helper of its own", added("z", `func sample() {}\n${one("TestNew")}`), ""],
  ["a name that another file uses", added("z", `func total() {}\n${one("TestNew")}`), "amz"],
  ["a test before others", added("m", one("TestNew")), "amz"],
  ["a file between others", added("n", one("TestNew")), "amz"],
  ["an edited test", { "a/z_test.go": HEAD + one("TestZ", "t.Skip()") }, "amz"],
  ["a parallel test", added("z", one("TestNew", "t.Parallel()")), "amz"],
  ["an init function", added("z", "func init() {}\n"), "amz"],
  ["a variable", added("z", "var _ = patch()\n"), "amz"],
  ["a method", added("z", "func (Cart) String() string {}\n"), "amz"],
  ["a built-in's name", added("z", "func min(a, b int) int {}\n"), "amz"],
  ["an import that acts", added("zz", `import _ "image/png"\n${one("TestNew")}`), "amz"],
  ["a setting of the runtime", added("zz", `//go:debug panicnil=1\n${one("TestNew")}`), "amz"],
  ["a write to the disk", added("z", one("TestNew", "os.Remove(x)")), undefined],
])(
  "where each folder has a process, what %s can affect is resat",
  async (_name, edits, expected) => {
    expect(await resatFor(edits)).toBe(expected);
  },
);

test.each([
  ["a", "os.Exit(m.Run())", ""],
  ["a", "m.Run()\n\tcheck()", "amz"],
  ["b", "m.Run()\n\tcheck()", ""],
])(
  "a last test in a, where the TestMain of %s is %j, resits %j",
  async (folder, body, expected) => {
    const main = {
      [`${folder}/main_test.go`]: `${HEAD}func TestMain(m *testing.M) {\n\t${body}\n}\n`,
    };
    expect(await resatFor(added("z", one("TestNew")), main)).toBe(expected);
  },
);
