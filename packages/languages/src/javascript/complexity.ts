import type { Node } from "@babel/types";
import type { ScoredFunction } from "../language.ts";
import { childrenOf, parseScript, parseStrictly } from "./parse.ts";

const FUNCTIONS = new Set([
  "FunctionDeclaration",
  "FunctionExpression",
  "ArrowFunctionExpression",
  "ObjectMethod",
  "ClassMethod",
  "ClassPrivateMethod",
]);

const BRANCHES = new Set([
  "IfStatement",
  "ConditionalExpression",
  "LogicalExpression",
  "ForStatement",
  "ForInStatement",
  "ForOfStatement",
  "WhileStatement",
  "DoWhileStatement",
  "CatchClause",
]);

interface Visit {
  node: Node;
  parent?: Node;
  /** The names of the classes and functions around it. */
  path: string[];
  owner?: ScoredFunction;
}

/**
 * The cyclomatic complexity of each function: 1, plus 1 for each branch. A function inside another
 * has its own score.
 */
export async function complexityOf(file: string, source: string): Promise<ScoredFunction[]> {
  const functions: ScoredFunction[] = [];
  // The judges have usually parsed it. What they could not is parsed again, for its error.
  const { program } = parseScript(file, source) ?? parseStrictly(file, source);
  // Not recursive: generated code can nest deeper than the stack goes.
  const pending: Visit[] = [{ node: program, path: [] }];
  for (let visit = pending.pop(); visit; visit = pending.pop()) {
    const { node, parent } = visit;
    let { path, owner } = visit;
    if (FUNCTIONS.has(node.type)) {
      path = [...path, nameOf(node, parent)];
      owner = { name: path.join("."), line: node.loc?.start.line, score: 1 };
      functions.push(owner);
    } else if (node.type === "ClassDeclaration" || node.type === "ClassExpression") {
      path = [...path, nameOf(node, parent)];
    } else if (owner && isBranch(node)) {
      owner.score += 1;
    }
    for (const child of childrenOf(node).reverse())
      pending.push({ node: child, parent: node, path, owner });
  }
  return functions;
}

function isBranch(node: Node): boolean {
  if (node.type === "SwitchCase") return node.test !== null;
  if (node.type === "AssignmentExpression") return ["&&=", "||=", "??="].includes(node.operator);
  return BRANCHES.has(node.type);
}

/** Its own name, or that of what it is assigned or passed to. Never its line, which edits move. */
function nameOf(node: Node, parent: Node | undefined): string {
  const own = ("id" in node && node.id) || ("key" in node && node.key);
  if (own) return textOf(own);
  if (parent?.type === "VariableDeclarator") return textOf(parent.id);
  if (parent?.type === "AssignmentExpression") return textOf(parent.left);
  if (parent?.type === "ExportDefaultDeclaration") return "default";
  if (parent && "key" in parent) return textOf(parent.key);
  return parent && "callee" in parent ? `<${textOf(parent.callee)} callback>` : ANONYMOUS;
}

const ANONYMOUS = "<anonymous>";

function textOf(node: Node): string {
  if (node.type === "Identifier") return node.name;
  if (node.type === "PrivateName") return `#${node.id.name}`;
  if (node.type === "StringLiteral") return node.value;
  return "property" in node ? textOf(node.property) : ANONYMOUS;
}
