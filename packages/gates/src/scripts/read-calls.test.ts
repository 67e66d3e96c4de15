import fc from "fast-check";
import { expect, test } from "vitest";
import { readCalls } from "./read-calls.ts";

const OTHERS = { "lint:js": "eslint src", "lint:css": "stylelint a", loop: "npm run main" };

function callsOf(main) {
  return readCalls({ main, ...OTHERS }).filter(({ script }) => script === "main");
}

test.each([
  ["eslint 'a b' \"c\" src/**/*.{js,ts}", ["eslint|a b|c|src/**/*.{js,ts}"]],
  [
    "tsc && eslint . | tee log; prettier . || echo no",
    ["tsc", "eslint|.", "tee|log", "prettier|."],
  ],
  ["npx -y eslint@9 .", ["eslint|."]],
  ["pnpm exec eslint .", ["eslint|."]],
  ["yarn eslint . --quiet", ["eslint|.|--quiet"]],
  ["dotenv -e .env -- ./node_modules/.bin/jest", ["jest"]],
  ["c8 --reporter lcov node --test", ["node|--test"]],
  ["node tooling/pnpm.mjs exec tsc", ["tsc"]],
  ["npm run -s lint:js -- --quiet", ["eslint|src|--quiet"]],
  ["pnpm lint:js --quiet", ["eslint|src|--quiet"]],
  ["node --run lint:js", ["eslint|src"]],
  ["run-s lint:*", ["eslint|src", "stylelint|a"]],
  ['pnpm run "/^lint:/"', ["eslint|src", "stylelint|a"]],
  ['concurrently "npm:lint:js" "tsc -w"', ["eslint|src", "tsc|-w"]],
  ["pnpm -r lint:js", []],
  ["npm run lint:js --workspaces", []],
  ["yarn workspaces foreach run lint:js", []],
  ["turbo run lint:js", ["turbo|run|lint:js"]],
  ["uv run --group dev python3.12 -m pytest -q", ["pytest|-q"]],
  ["coverage run --branch -m unittest", ["unittest"]],
  ["python manage.py test -m x", ["python|manage.py|test|-m|x"]],
  ['SRC="a b"; ruff check $SRC', ["ruff|check|a|b"]],
  ["eslint --config $CONFIG src $(ls)", ["eslint|src"]],
])("reads `%s`", (script, expected) => {
  expect(callsOf(script).map(({ program, args }) => [program, ...args].join("|"))).toEqual(
    expected,
  );
});

test("keeps the variables and the folder that a call runs with", () => {
  expect(callsOf("export A=1; (cd web && B=2 cross-env C='x=y' jest); tsc")).toMatchObject([
    { program: "jest", env: { A: "1", B: "2", C: "x=y" }, dir: "web" },
    { program: "tsc", env: { A: "1" } },
  ]);
  expect(callsOf("node --experimental-vm-modules node_modules/jest/bin/jest.js")).toMatchObject([
    { program: "jest", env: { NODE_OPTIONS: "--experimental-vm-modules" } },
  ]);
});

test("comes to an end when scripts call each other", () => {
  expect(callsOf("npm run loop && tsc").at(-1).program).toBe("tsc");
});

test("never throws, whatever a script holds", () => {
  const pieces = [
    "npm",
    "pnpm",
    "run",
    "run-s",
    "cd",
    "&&",
    "(",
    ")",
    "'",
    '"',
    "$(",
    "`",
    "*",
    "[",
    "/(/",
    "--",
    "main",
    "export",
    "A=",
    "node",
    "!",
  ];
  const script = fc
    .array(fc.oneof(fc.constantFrom(...pieces), fc.string()))
    .map((words) => words.join(" "));
  fc.assert(
    fc.property(script, (text) => Array.isArray(callsOf(text))),
    { seed: 1, numRuns: 1000 },
  );
});
