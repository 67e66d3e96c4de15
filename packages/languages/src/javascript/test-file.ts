import { isBuiltin } from "node:module";
import type { ImportDeclaration, Node } from "@babel/types";
import type { Ending, Reach, TestFile, TestFilePart } from "../test-file.ts";
import { specifiersIn } from "./imports.ts";
import { childrenOf, parseScript, sourceOf } from "./parse.ts";
import { chainOf, isFunction, namesOf, pathOf } from "./test-code/nodes.ts";

const MODIFIERS = String.raw`(\.(each|for|skip|todo|skipIf|runIf|fails|failing)?)*$`;
const TEST = new RegExp(`^(it|test)${MODIFIERS}`);
const SUITE = new RegExp(`^describe${MODIFIERS}`);
const HOOK = /^(before|after)(Each|All)?$/;
/** A mock is hoisted out of the test that holds it, and a test's task leads to the others' results. */
const LEAVES_TEST =
  /\b(vi|jest)\s*\.\s*(mock|unmock|hoisted)\b|\btask\s*\.\s*(file|suite)\b|__vitest/;
const RUNS_CODE =
  /^((Optional)?Call|New|Await|Assignment|Update|TaggedTemplate|Class|Import)Expression$/;
/** A comment that a runner or a compiler obeys. */
const PRAGMA = /@(vitest|jest|jsx|module-tag)\b.*/g;
const HARMLESS_BUILT_IN = /^(node:)?(path|url|test)$/;
const WRITES_TO_DISK = /^(fs-extra|graceful-fs|execa|shelljs|zx)\b/;
/** vitest's `beforeAll` may return a teardown, and jest retries a test after the others. */
const AFTER_TESTS = /\b((after|around|before)All|retryTimes)\b|\bscope:\s*["'](file|worker)["']/;

export function testFileOf(file: string, text: string): TestFile | undefined {
  const program = parseScript(file, text)?.program;
  if (!program) return undefined;
  // Tests that run side by side have no order, so such a file is one piece.
  const parts = /\bconcurren(t|cy)\b/.test(text)
    ? [partOf("other", text, "load")]
    : [
        ...(text.match(PRAGMA) ?? []).map((pragma) => partOf("other", pragma, "load")),
        ...program.body.flatMap((statement) => partsOf(statement, text)),
      ];
  return { parts, reachesOutside: reachesOutside(specifiersIn(text)) };
}

export function runsAtEndOf(text: string): Ending | undefined {
  return AFTER_TESTS.test(text) ? "file" : undefined;
}

/** Node's own modules lead to the disk, and jest shares them between files. */
function reachesOutside(modules: string[]): boolean {
  const hasOwnProcess = modules.includes("node:test") || modules.includes("vitest");
  return modules
    .filter((name) => !(hasOwnProcess && /^(node:)?assert\b/.test(name)))
    .some(
      (name) => (isBuiltin(name) && !HARMLESS_BUILT_IN.test(name)) || WRITES_TO_DISK.test(name),
    );
}

function partsOf(statement: Node, text: string): TestFilePart[] {
  if (statement.type === "ImportDeclaration") return importsOf(statement, text);
  const code = sourceOf(statement, text);
  if (statement.type === "ExpressionStatement") return [callOf(statement.expression, code, text)];
  const reach = LEAVES_TEST.test(code) || runsCode(statement) ? "load" : "later";
  switch (statement.type) {
    case "VariableDeclaration":
      return [partOf("other", code, reach, namesOf(statement))];
    case "FunctionDeclaration":
    case "TSInterfaceDeclaration":
    case "TSTypeAliasDeclaration":
      return [partOf("other", code, reach, namesOf(statement.id))];
    default:
      return [partOf("other", code, "load")];
  }
}

function callOf(call: Node, code: string, text: string): TestFilePart {
  const chain = chainOf(call);
  const [path, args] = [pathOf(chain), chain.flatMap((link) => link.args ?? [])];
  const isQuiet = !args.some(runsCode);
  const last = args.at(-1);
  if (SUITE.test(path) && isFunction(last) && last.body.type === "BlockStatement") {
    const head = text.slice(call.start ?? 0, last.body.start ?? 0);
    const inner = last.body.body.flatMap((statement) => partsOf(statement, text));
    return { ...partOf("tests", head, isQuiet ? "later" : "load"), inner };
  }
  if (!isQuiet || LEAVES_TEST.test(code)) return partOf("other", code, "load");
  if (TEST.test(path)) return partOf("tests", code, "later");
  return partOf("other", code, HOOK.test(path) ? "file" : "load");
}

function importsOf({ source, specifiers }: ImportDeclaration, text: string): TestFilePart[] {
  if (specifiers.length === 0) return [partOf("other", source.value, "load")];
  const names = specifiers.map((one) =>
    partOf("import", `${source.value} ${sourceOf(one, text)}`, "later", [one.local.name]),
  );
  // Any module may act when it is loaded.
  return [partOf("other", source.value, "file"), ...names];
}

/** Whether more than names, plain values and functions are evaluated. */
function runsCode(node: Node): boolean {
  if (isFunction(node)) return false;
  const deletes = node.type === "UnaryExpression" && node.operator === "delete";
  return deletes || RUNS_CODE.test(node.type) || childrenOf(node).some(runsCode);
}

function partOf(
  kind: TestFilePart["kind"],
  code: string,
  reach: Reach,
  declares: string[] = [],
): TestFilePart {
  return { kind, code, reach, declares };
}
