import type { Check } from "../plan.ts";
import { TEST_ADAPTERS } from "../tests/adapters.ts";
import type { ToolAdapter } from "./adapter.ts";
import { biomeFormat, biomeLint } from "./javascript/biome.ts";
import { builtInComplexity } from "./javascript/complexity.ts";
import { eslint } from "./javascript/eslint.ts";
import { oxlint } from "./javascript/oxlint.ts";
import { prettier } from "./javascript/prettier.ts";
import { tsc } from "./javascript/tsc.ts";
import { bandit } from "./python/bandit.ts";
import { black } from "./python/black.ts";
import { flake8 } from "./python/flake8.ts";
import { mypy } from "./python/mypy.ts";
import { basedpyright, pyright } from "./python/pyright.ts";
import { radon } from "./python/radon.ts";
import { ruffComplexity, ruffLint } from "./python/ruff.ts";
import { ruffFormat } from "./python/ruff-format.ts";
import { secrets } from "./secrets.ts";

/** Within a gate, in order of preference. */
export const ADAPTERS: ToolAdapter[] = [
  black,
  ruffFormat,
  prettier,
  biomeFormat,
  ruffLint,
  flake8,
  eslint,
  biomeLint,
  oxlint,
  mypy,
  pyright,
  basedpyright,
  tsc,
  ...TEST_ADAPTERS,
  bandit,
  secrets,
  radon,
  ruffComplexity,
  builtInComplexity,
];

export function adapterOf({ gate, tool }: Pick<Check, "gate" | "tool">): ToolAdapter | undefined {
  return ADAPTERS.find((adapter) => adapter.tool === tool && adapter.gates.includes(gate));
}
