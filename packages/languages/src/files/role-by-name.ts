import { FILE_RULES, fileRulesOf } from "../list.ts";
import { type FileRole, type NameRule, OTHER_CODE, OTHER_NAMES } from "./name-rules.ts";

const TEST_FOLDER = /(^|\/)(tests?|e2e|(unit|integration)[_-]?tests?|test[_-]?data)\//;
const RESERVED_FOLDER = /(^|\/)__(tests?|mocks|snapshots|fixtures|file_snapshots)__\//;
const SOURCE_FOLDER = /(^|\/)(src|lib|app|pages|routes)\//;
const FOREIGN_FOLDER =
  /(^|\/)(node_modules|bower_components|site-packages|\.?venv|\.tox|\.agent-hooks|\.yarn|_?vendor(ed)?|third[_-]party)\//;
/** Of several rules that match a path, the one whose role comes first here holds. */
const PRECEDENCE: FileRole[] = [
  "test",
  "test-support",
  "vendored",
  "declarations",
  "generated",
  "other",
  "settings",
];
const LANGUAGE_NAMES = /* @__PURE__ */ (() =>
  Object.values(FILE_RULES).flatMap(({ names }) => names))();

interface Guess {
  role: FileRole;
  /** The file is source after all if the work uses it. */
  isDoubtful: boolean;
}

export function guessRole(path: string): Guess {
  const above = path.slice(0, (TEST_FOLDER.exec(path)?.index ?? 0) + 1);
  const rules: NameRule[] = [
    ...LANGUAGE_NAMES,
    ...(isProse(path) ? [] : OTHER_NAMES),
    [TEST_FOLDER, "test-support", isInSourceFolder(above) ? "doubtful" : undefined],
    [RESERVED_FOLDER, "test-support"],
    [FOREIGN_FOLDER, "vendored"],
  ];
  const matches = rules.filter(([pattern]) => pattern.test(path));
  const role = PRECEDENCE.find((one) => matches.some(([, other]) => other === one));
  if (!role) return { role: isCode(path) ? "source" : "other", isDoubtful: false };
  const agreeing = matches.filter(([, other]) => isTestRole(other) === isTestRole(role));
  return { role, isDoubtful: agreeing.every(([, , doubt]) => doubt) };
}

/** The role that a path suggests. Where a verdict rests on the answer, ask `fileRoles`. */
export function roleByName(path: string): FileRole {
  return guessRole(path).role;
}

/** A test, or something that serves tests. */
export function isTestRole(role: FileRole): boolean {
  return role === "test" || role === "test-support";
}

export function hasTestName(path: string): boolean {
  return roleByName(path) === "test";
}

export function belongsToTests(path: string): boolean {
  return isTestRole(roleByName(path));
}

export function isProse(path: string): boolean {
  return /\.(mdx?|rst)$/.test(path) && !/\.(approved|verified)\./.test(path);
}

/** In any programming language, whether or not it can be read here. */
export function isCode(path: string): boolean {
  return fileRulesOf(path) !== undefined || OTHER_CODE.test(path);
}

/** Kept in the repository though others wrote it, be it source, tests or settings. */
export function isVendored(path: string): boolean {
  return FOREIGN_FOLDER.test(path);
}

export function isInSourceFolder(path: string): boolean {
  return SOURCE_FOLDER.test(path);
}

/** A file that steers a test run merely by being there. */
export function loadsItself(path: string): boolean {
  return Object.values(FILE_RULES).some((rules) => rules.loadsItself?.(path));
}
