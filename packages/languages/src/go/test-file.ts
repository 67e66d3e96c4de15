import { descendantsOf, fieldOf, type SyntaxNode } from "../syntax/tree.ts";
import type { Ending, TestFile, TestFilePart } from "../test-file.ts";
import { BASIC_TYPE, nameOf, namesBoundBy, stringOf } from "./nodes.ts";

/** Importing one of these registers nothing, as importing `image/png` does. */
const INERT_PACKAGE =
  /^(testing|fmt|errors|strings|bytes|bufio|reflect|sort|slices|maps|strconv|time|math|io|os|context|sync(\/atomic)?|path(\/filepath)?|regexp|unicode(\/utf8)?|encoding\/json)$/;
/** Go calls the first two before any test. The others would change what the package's own code means. */
const SPECIAL_NAME =
  /^(init|TestMain|append|cap|clear|close|comparable|complex\d*|copy|delete|false|imag|iota|len|make|max|min|new|nil|panic|print(ln)?|real|recover|true)$/;
const TOUCHES_DISK =
  /\b(os|ioutil)\.(WriteFile|Create|OpenFile|Remove|Rename|Mkdir|Symlink|Chmod)|\bexec\.Command/;

export function testFileOf(root: SyntaxNode): TestFile {
  return { parts: root.children.flatMap(partsIn), reachesOutside: TOUCHES_DISK.test(root.text) };
}

export function runsAtEndOf(text: string): Ending | undefined {
  const exitsAtOnce = /^\tos\.Exit\(\w+\.Run\(\)\)/m.test(text);
  return /\bfunc TestMain\(/.test(text) && !exitsAtOnce ? "process" : undefined;
}

function partsIn(node: SyntaxNode): TestFilePart[] {
  const { type, text } = node;
  if (text.trim() === "" || (type === "comment" && !/^\/\/(go:| \+build)/.test(text))) return [];
  if (type === "import_declaration") {
    return descendantsOf(node).flatMap((one) => (one.type === "import_spec" ? importOf(one) : []));
  }
  const isFunction = type === "function_declaration";
  const declares = isFunction
    ? [nameOf(node)]
    : descendantsOf(node).flatMap((one) => namesBoundBy(one).map((name) => name.text));
  // A variable's value is worked out at the start, and a method may be one of the product's types.
  const isInert =
    (isFunction || /^(package_clause|(const|type)_declaration)$/.test(type)) &&
    !declares.some((name) => SPECIAL_NAME.test(name) || BASIC_TYPE.test(name)) &&
    // A parallel test starts in its turn, and runs beside all the others of its kind.
    !/\.Parallel\(\)/.test(text);
  const kind = isFunction && /^(Test|Fuzz|Example)/.test(nameOf(node)) ? "tests" : "other";
  return [{ kind, code: text, reach: isInert ? "later" : "load", declares }];
}

function importOf(spec: SyntaxNode): TestFilePart {
  const isInert = INERT_PACKAGE.test(stringOf(fieldOf(spec, "path")) ?? "") && nameOf(spec) === "";
  return { kind: "import", code: spec.text, reach: isInert ? "later" : "load", declares: [] };
}
