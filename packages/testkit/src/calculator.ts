import { type Files, TestProject } from "./project.ts";

/** Contents for `add.mjs` of a `calculatorProject`. */
export const ADD = {
  original: "export const add = (a, b) => a + b;\n",
  broken: "export const add = (a, b) => a - b;\n",
  mended: "export const add = (a, b) => b + a;\n",
};

const TEST = `import assert from "node:assert/strict";
import { test } from "node:test";
import { add } from "./add.mjs";

test("adds", () => assert.equal(add(1, 2), 3));
`;

/** The smallest project that an audit can verify: one function, one test, nothing to install. */
export function calculatorProject(files: Files = {}): TestProject {
  return new TestProject({
    "package.json": { name: "calculator", type: "module", scripts: { test: "node --test" } },
    "add.mjs": ADD.original,
    "add.test.mjs": TEST,
    ...files,
  });
}
