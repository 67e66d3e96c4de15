import { posix } from "node:path";
import type { Node } from "@babel/types";
import { type ConfigScript, readConfigScript } from "../source/config-script.ts";
import { keyOf } from "../source/javascript.ts";
import { type Diff, readRevisions } from "../source/read.ts";

export interface Threshold {
  gate: string;
  name: string;
  value: number;
  /** Whether a larger value asks for more. */
  isFloor: boolean;
}

export interface LoweredThreshold extends Threshold {
  file: string;
  /** Absent if it was removed. */
  newValue?: number;
}

const SETTINGS_FILE =
  /\.(toml|ini|cfg|mk)$|^(package\.json|[mM]akefile|justfile|noxfile\.py|biome\.jsonc?)$|^\.(coveragerc|flake8|c8rc|nycrc|eslintrc|oxlintrc)|^(vite|vitest|jest|eslint|nyc|c8)\b.*\.(json|[cm]?[jt]s)$/;
const NUMBER = String.raw`["']?[\s=:,]+["']?(-?\d+(?:\.\d+)?)`;
const TEXTUAL: [name: string, pattern: string, gate: string, isFloor: boolean][] = [
  ["fail_under", "fail[-_]under", "coverage", true],
  ["lines", String.raw`(?:--|--test-coverage-|thresholds\.)lines`, "coverage", true],
  ["branches", String.raw`(?:--|--test-coverage-|thresholds\.)branches`, "coverage", true],
  ["functions", String.raw`(?:--|--test-coverage-|thresholds\.)functions`, "coverage", true],
  ["statements", String.raw`(?:--|thresholds\.)statements`, "coverage", true],
  ["max-complexity", "max[-_]complexity", "complexity", false],
  ["max-warnings", "--max-warnings", "lint", false],
];
const MEASURES = /^(lines|branches|functions|statements)$/;

/** Limits that now ask for less. One that moved to another file of its folder is the same limit. */
export async function findLoweredThresholds(diff: Diff): Promise<LoweredThreshold[]> {
  const revisions = await readRevisions(diff, (file) => SETTINGS_FILE.test(posix.basename(file)));
  const after = revisions.flatMap(({ path, text }) =>
    thresholdsIn(path, text).map((threshold) => ({ ...threshold, file: path })),
  );
  const folders = new Set(diff.tree.paths.map(posix.dirname));
  return revisions.flatMap(({ path, oldPath, oldText }) => {
    if (!folders.has(posix.dirname(path))) return [];
    const old = thresholdsIn(oldPath, oldText);
    return old.flatMap((threshold) => {
      const namesakes = after.filter(
        ({ name, file }) => name === threshold.name && posix.dirname(file) === posix.dirname(path),
      );
      const own = namesakes.filter(({ file }) => file === path);
      const now = (own.length > 0 ? own : namesakes).map(({ value }) => value);
      if (now.some((value) => asksAsMuch(threshold, value))) return [];
      if (now.length === 0 && threshold.isFloor && threshold.value === 0) return [];
      return [{ ...threshold, file: path, newValue: now[0] }];
    });
  });
}

export function thresholdsIn(file: string, text: string): Threshold[] {
  const isScript = /\.(jsonc?|[cm]?[jt]s)$/.test(file) || text.trimStart().startsWith("{");
  const code = text.replace(/^\s*(#|;|\/\/).*/gm, "");
  const textual = TEXTUAL.flatMap(([name, pattern, gate, isFloor]) =>
    [...code.matchAll(new RegExp(pattern + NUMBER, "g"))].map((match) => ({
      gate,
      name,
      value: Number(match[1]),
      isFloor,
    })),
  );
  if (!isScript) return textual;
  const config = readConfigScript(file, text);
  return [...textual, ...coverageThresholds(file, config), ...complexityLimits(config)];
}

function asksAsMuch({ value, isFloor }: Threshold, newValue: number): boolean {
  return isFloor ? newValue >= value : newValue <= value && newValue >= 0;
}

function coverageThresholds(file: string, config: ConfigScript): Threshold[] {
  const isOwnFile = /c8|nyc/.test(posix.basename(file));
  const tables = config
    .properties(/^(thresholds|coverageThreshold|c8|nyc)$/)
    .flatMap((table) => config.partsOf(table.value));
  const scopes = new Map<Node, string>();
  for (const table of tables) {
    const key = keyOf(table) ?? "global";
    if (table.type !== "ObjectProperty" || !/[/*.]/.test(key)) continue;
    for (const part of config.partsOf(table.value)) scopes.set(part, ` of ${key}`);
  }
  return (isOwnFile ? config.properties(MEASURES) : tables).flatMap((node) => {
    const key = keyOf(node) ?? "";
    if (node.type !== "ObjectProperty" || !MEASURES.test(key)) return [];
    const name = key + (scopes.get(node) ?? "");
    return numberIn(node.value, config).map((value) => ({
      gate: "coverage",
      name,
      value,
      isFloor: true,
    }));
  });
}

function complexityLimits(config: ConfigScript): Threshold[] {
  return config.properties(/^(complexity|maxAllowedComplexity)$/).flatMap((property) => {
    // Biome has a group of rules by this name. ESLint's rule starts with its severity.
    if (property.value.type === "ObjectExpression") return [];
    const limit =
      property.value.type === "ArrayExpression" ? property.value.elements[1] : property.value;
    const isSeverity = keyOf(property) === "complexity" && limit === property.value;
    if (!limit || isSeverity) return [];
    return numberIn(limit, config).map((value) => ({
      gate: "complexity",
      name: "complexity",
      value,
      isFloor: false,
    }));
  });
}

function numberIn(value: Node, config: ConfigScript): number[] {
  const literal = config.partsOf(value).find((node) => node.type === "NumericLiteral");
  if (!literal) return [];
  return [value.type === "UnaryExpression" ? -literal.value : literal.value];
}
