import fs from "node:fs";
import path from "node:path";
import { belongsToTests, hasTestName, isVendored } from "@agent-hooks/gates";
import { type LineRange, RepositoryError, type TreeReader } from "@agent-hooks/snapshot";
import picomatch from "picomatch";
import type { Language } from "../mutant.ts";

/** A file or a folder, relative to `cwd`. Without `lines`, all of it. */
export interface Target {
  path: string;
  lines?: LineRange;
}

export type LinesByFile = Map<string, LineRange[]>;

export const ALL_LINES: LineRange = { from: 1, to: Number.POSITIVE_INFINITY };

/** Settings, build scripts and generated code, which no test is expected to run. */
const NOT_THE_WORK = [
  /(?:^|\/)(?:[^/]+\.(?:config|setup|workspace|stories|bench|min|gen|generated)|\.[^/]+|gulpfile)\.\w+$/,
  /(?:^|\/)(?:conftest|setup|noxfile|manage|\w+_pb2\w*)\.py$/,
  /(?:^|\/)(?:migrations|__generated__|\.\w+)\//,
  /^(?:dist|docs?|examples?|benchmarks?)\//,
];

export function languageOf(file: string): Language | undefined {
  if (file.endsWith(".py")) return "python";
  return /(?<!\.d)\.(?:[cm]?[jt]s|[jt]sx)$/.test(file) ? "javascript" : undefined;
}

/** Returns the test for files that are mutated without being named. */
export function sourceFilter(exclude: string[] = []): (file: string) => boolean {
  const globs = exclude.map((glob) => glob.replace(/^\.\/|\/$/g, ""));
  const isExcluded = picomatch([...globs, ...globs.map((glob) => `${glob}/**`)], { dot: true });
  return (file) =>
    languageOf(file) !== undefined &&
    !belongsToTests(file) &&
    !isVendored(file) &&
    !NOT_THE_WORK.some((pattern) => pattern.test(file)) &&
    !isExcluded(file);
}

interface Place {
  cwd: string;
  root: string;
  files: TreeReader;
  isSource(file: string): boolean;
}

/** Throws a `RepositoryError` for a target that cannot be mutated. */
export function namedLines(targets: Target[], place: Place): LinesByFile {
  const lines: LinesByFile = new Map();
  for (const target of targets) {
    for (const file of filesOf(target, place)) {
      lines.set(file, [...(lines.get(file) ?? []), target.lines ?? ALL_LINES]);
    }
  }
  return lines;
}

function filesOf({ path: typed, lines }: Target, { cwd, root, files, isSource }: Place): string[] {
  const absolute = path.resolve(cwd, typed);
  if (!fs.existsSync(absolute)) throw new RepositoryError(`There is no file ${typed} in ${cwd}.`);
  const name = path.relative(root, fs.realpathSync(absolute)).split(path.sep).join("/");

  if (fs.statSync(absolute).isDirectory() && !lines) {
    const prefix = name === "" ? "" : `${name}/`;
    const found = files.paths.filter((file) => file.startsWith(prefix) && isSource(file));
    if (found.length > 0) return found;
    throw new RepositoryError(
      `${typed} holds no JavaScript, TypeScript or Python source to mutate.`,
    );
  }
  const fault = faultOf(name, files) ?? (lines && faultOfLines(absolute, lines));
  if (fault) throw new RepositoryError(`${typed} ${fault}`);
  return [name];
}

function faultOf(file: string, files: TreeReader): string | undefined {
  if (!languageOf(file)) return "is not a JavaScript, TypeScript or Python source file.";
  if (!files.has(file)) return "is ignored by git, or lies outside this repository.";
  return hasTestName(file) ? "is a test. Name the source file that it tests." : undefined;
}

function faultOfLines(file: string, { from }: LineRange): string | undefined {
  const count = fs.readFileSync(file, "utf8").replace(/\n$/, "").split("\n").length;
  return from > count ? `has no line ${from}: its last is ${count}.` : undefined;
}
