import { withoutComments } from "../syntax/tokens.ts";
import { descendantsOf, fieldOf, type SyntaxNode } from "../syntax/tree.ts";
import type { Reach, TestFile, TestFilePart } from "../test-file.ts";
import { tokensOf } from "./tokens.ts";

/** They only mark a function, or wrap it until it is called. */
const HARMLESS_CALL =
  /^(pytest\.(mark\.\w+|param|fixture)|(unittest\.)?((mock\.)?patch(\.\w+)?|skip\w*)|(static|class)method)$/;
const PLAIN_BASES = /^(\(((unittest\.)?(IsolatedAsyncio)?TestCase)?\))?$/;
/** A runner finds these by their names. */
const HOOK = /^(set_?up|tear_?down|pytestmark$|load_tests$|__)/i;

export function testFileOf(module: SyntaxNode): TestFile {
  return { parts: partsIn(module) };
}

function partsIn(block: SyntaxNode | undefined): TestFilePart[] {
  return (block?.children ?? []).filter(({ type }) => type !== "comment").flatMap(partsOf);
}

function partsOf(statement: SyntaxNode): TestFilePart[] {
  if (/^import(_from)?_statement$/.test(statement.type)) return importsOf(statement);
  const node = fieldOf(statement, "definition") ?? statement;
  if (node.type === "class_definition") return [suiteOf(statement, node)];
  return [
    node.type === "function_definition" ? functionOf(statement, node) : plainValueOf(statement),
  ];
}

function functionOf(statement: SyntaxNode, node: SyntaxNode): TestFilePart {
  const name = fieldOf(node, "name")?.text ?? "";
  const isFixture = /\bfixture\b/.test(headOf(statement, node));
  return {
    kind: name.startsWith("test") ? "tests" : "other",
    code: codeOf(statement),
    reach: runsCode(statement, fieldOf(node, "body")) ? "load" : reachOf(name, isFixture),
    declares: [name],
  };
}

/** A docstring or a constant. */
function plainValueOf(statement: SyntaxNode): TestFilePart {
  const code = codeOf(statement);
  const [only, ...others] = statement.type === "expression_statement" ? statement.children : [];
  if (!only || others.length > 0 || runsCode(only)) return doubtful(code);
  if (only.type === "string") return { kind: "other", code, reach: "later", declares: [] };
  const target = only.type === "assignment" ? fieldOf(only, "left") : undefined;
  if (target?.type !== "identifier" || fieldOf(only, "right")?.type === "assignment")
    return doubtful(code);
  return { kind: "other", code, reach: reachOf(target.text), declares: [target.text] };
}

function suiteOf(statement: SyntaxNode, node: SyntaxNode): TestFilePart {
  const body = fieldOf(node, "body");
  const inherits = !PLAIN_BASES.test(fieldOf(node, "superclasses")?.text ?? "");
  // A member can take the place of an inherited one, and any but a test can serve the others.
  const inner = partsIn(body).map(
    (part): TestFilePart =>
      part.reach === "later" && (inherits || part.kind !== "tests")
        ? { ...part, reach: "file" }
        : part,
  );
  const imports = inner.some(({ kind }) => kind === "import");
  return {
    kind: "tests",
    code: headOf(statement, node),
    reach: inherits || imports || runsCode(statement, body) ? "load" : "later",
    declares: [fieldOf(node, "name")?.text ?? ""],
    inner,
  };
}

function importsOf(statement: SyntaxNode): TestFilePart[] {
  const from = fieldOf(statement, "module_name")?.text ?? "";
  const names = statement.children.filter(({ field }) => field === "name");
  if (names.length === 0) return [doubtful(statement.text)];
  return names.map((node) => {
    const [name = ""] = (fieldOf(node, "alias") ?? node).text.split(".");
    return { kind: "import", code: `${from} ${node.text}`, reach: reachOf(name), declares: [name] };
  });
}

function reachOf(name: string, isFixture = false): Reach {
  if (name.startsWith("pytest_")) return "load";
  return isFixture || HOOK.test(name) ? "file" : "later";
}

function doubtful(code: string): TestFilePart {
  return { kind: "other", code, reach: "load", declares: [] };
}

/** Whether more than names and plain values are evaluated, outside of `body`. */
function runsCode(root: SyntaxNode, body?: SyntaxNode): boolean {
  return descendantsOf(root, (node) => node !== body).some((node) => {
    if (node.type === "call") return !HARMLESS_CALL.test(fieldOf(node, "function")?.text ?? "");
    if (node.type !== "decorator")
      return /^(named_expression|for_in_clause|ERROR)$/.test(node.type);
    const [, applied] = node.children;
    return applied?.type !== "call" && !HARMLESS_CALL.test(applied?.text ?? "");
  });
}

function headOf(statement: SyntaxNode, definition: SyntaxNode): string {
  const colon = definition.children.find(({ type }) => type === ":");
  return statement.text.slice(0, colon && colon.start - statement.start);
}

/** The parser gives a block the comments that follow it, which may be the next test's. */
function codeOf(statement: SyntaxNode): string {
  const last = withoutComments(tokensOf(statement)).at(-1);
  return statement.text.slice(0, last && last.start + last.text.length - statement.start);
}
