import type { BuiltInGate } from "../policy.ts";
import type { ProjectFacts } from "./project-facts.ts";

const PYTHON_PACKAGES: Record<BuiltInGate, string> = {
  format: "black",
  lint: "ruff",
  types: "mypy",
  tests: "pytest",
  coverage: "pytest-cov",
  security: "bandit",
  complexity: "radon",
};

const NODE_PACKAGES: Partial<Record<BuiltInGate, string>> = {
  format: "prettier",
  lint: "oxlint",
  types: "typescript",
  tests: "vitest",
  coverage: "@vitest/coverage-v8",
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
  const commands = (packaged.length > 0 ? packaged : tops).flatMap((top) => addCommand(gate, top));
  return commands.length > 0 ? [...new Set(commands)].join(", or ") : commandAdvice(gate);
}

export function commandAdvice(gate: string, command = "<command>"): string {
  const report = gate === "coverage" ? ', "report": "<LCOV file>"' : "";
  return `set "gates": { "${gate}": { "run": "${command}"${report} } } in the config`;
}

function addCommand(gate: BuiltInGate, project: ProjectFacts): string[] {
  const name = (project.language === "python" ? PYTHON_PACKAGES : NODE_PACKAGES)[gate];
  if (name === undefined) return [];
  if (name.startsWith("@vitest") && project.calls.some(isOtherRunner)) return [];
  const add = Object.entries(ADD_COMMANDS[project.language]).find(([file]) =>
    project.has(file),
  )?.[1];
  if (project.language === "python") {
    return [add ? `${add} ${name}` : `pip install ${name} && echo ${name} >> requirements-dev.txt`];
  }
  const atRoot = project.has("pnpm-workspace.yaml") ? " -w" : "";
  const setUp = gate === "types" ? " && npx tsc --init" : "";
  return [`${add ?? "npm install -D"}${atRoot} ${name}${setUp}`];
}

function isOtherRunner({ script, program }: ProjectFacts["calls"][number]): boolean {
  return script === "test" && /^(jest|mocha|ava|tap|node|bun)$/.test(program);
}
