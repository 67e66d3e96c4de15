import { adapterOf } from "../adapters/list.ts";
import { quote } from "../engine/quote.ts";
import type { Check } from "../plan.ts";
import type { BuiltInGate } from "../policy.ts";
import { upToRoot } from "../tools/folders.ts";
import type { ProjectFacts } from "./project-facts.ts";

const PYTHON_PACKAGES: Partial<Record<BuiltInGate, string>> = {
  format: "black",
  lint: "ruff",
  types: "mypy",
  tests: "pytest",
  security: "bandit",
  complexity: "radon",
};

const NODE_PACKAGES: Partial<Record<BuiltInGate, string>> = {
  format: "prettier",
  lint: "oxlint",
  types: "typescript",
  tests: "vitest",
};

/** By test runner. Jest and Node measure by themselves. */
const COVERAGE: Record<string, { add: string } | { flag: string }> = {
  pytest: { add: "pytest-cov" },
  unittest: { add: "coverage" },
  django: { add: "coverage" },
  vitest: { add: "@vitest/coverage-v8" },
  jest: { flag: "--coverage" },
  "node:test": { flag: "--experimental-test-coverage" },
};

const OWN_SCRIPTS: Partial<Record<BuiltInGate, string[]>> = {
  format: ["format:check", "fmt:check"],
  lint: ["lint"],
  types: ["typecheck", "type-check"],
};

/** By lockfile. */
const ADD_COMMANDS = {
  python: {
    "uv.lock": "uv add --dev",
    "poetry.lock": "poetry add --group dev",
    "pdm.lock": "pdm add -d",
    Pipfile: "pipenv install --dev",
  },
  javascript: {
    "pnpm-lock.yaml": "pnpm add -D",
    "yarn.lock": "yarn add -D",
    "bun.lock": "bun add -d",
  },
};

/** How to give a gate a tool, with the project's own package manager. */
export function adviceFor(gate: BuiltInGate, projects: ProjectFacts[]): string {
  const tops = projects.filter((project) => !project.parent);
  // A script of that name runs a tool that has no adapter.
  const script = OWN_SCRIPTS[gate]?.find((name) =>
    tops.some((top) => top.dir === "." && top.language === "javascript" && name in top.scripts),
  );
  if (script) return commandAdvice(gate, `npm run ${script}`);
  const packaged = tops.filter((project) => Object.keys(project.manifest).length > 0);
  const commands = (packaged.length > 0 ? packaged : tops).flatMap((top) => {
    const name = (top.language === "python" ? PYTHON_PACKAGES : NODE_PACKAGES)[gate];
    return name ? addCommand(name, top) : [];
  });
  return commands.length > 0 ? [...new Set(commands)].join(", or ") : commandAdvice(gate);
}

function commandAdvice(gate: string, command = "<command>"): string {
  const report = gate === "coverage" ? ', "report": "<LCOV file>"' : "";
  return `set "gates": { "${gate}": { "run": "${command}"${report} } } in the config`;
}

/** Coverage comes from the test run, so what adds it depends on the runner. */
export function coverageAdvice(tests: Check | undefined, projects: ProjectFacts[]): string {
  if (!tests) return "set up the tests first";
  const way = COVERAGE[tests.tool];
  const language = adapterOf(tests)?.language;
  const project = projects.find(
    (p) => p.language === language && upToRoot(tests.project).includes(p.dir),
  );
  if (!way || !project) return commandAdvice("coverage");
  return "add" in way ? addCommand(way.add, project) : `add ${way.flag} to the test script`;
}

function addCommand(name: string, project: ProjectFacts): string {
  const [, add] =
    Object.entries(ADD_COMMANDS[project.language]).find(([file]) => project.has(file)) ?? [];
  const inFolder = project.dir === "." ? "" : `cd ${quote(project.dir)} && `;
  if (project.language === "python") {
    return (
      inFolder +
      (add ? `${add} ${name}` : `pip install ${name} && echo ${name} >> requirements-dev.txt`)
    );
  }
  const atRoot = project.has("pnpm-workspace.yaml") ? " -w" : "";
  const setUp = name === "typescript" ? " && npx tsc --init" : "";
  return `${inFolder}${add ?? "npm install -D"}${atRoot} ${name}${setUp}`;
}
