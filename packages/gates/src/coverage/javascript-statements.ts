import { parse } from "@babel/parser";
import type { Node } from "@babel/types";
import { childrenOf } from "../syntax/children.ts";
import type { Statement } from "./judge.ts";
import type { LineHits } from "./lcov.ts";

/** They run nothing, or only when the module loads, and tools disagree about counting them. */
const NOT_CODE =
  /^(Import|ExportAll|Empty|TS(Interface|TypeAlias|TypeAnnotation|TypeParameter|Declare|ImportEquals|IndexSignature))/;
/** Their code is in the statements inside them. */
const CONTAINER = /^(Block|ExportNamed|ExportDefault|Function|Class|TSModule|Labeled|Try)/;

/**
 * The statements of a file, each with whether it ran. Tools built on V8 report every line, so the
 * source decides what is code. Without `hits`, the report lacks the file and nothing ran.
 */
export function javascriptStatements(
  file: string,
  source: string,
  hits: LineHits | undefined,
): Statement[] | undefined {
  const program = parseProgram(file, source);
  if (!program) return undefined;
  const spans = new Map<number, number>();
  for (const node of codeIn(program)) {
    const from = node.loc?.start.line ?? 0;
    spans.set(from, Math.max(spans.get(from) ?? 0, lastOwnLine(node)));
  }
  return [...spans].flatMap(([from, to]) => {
    if (!hits) return [{ from, to, covered: false }];
    // A declaration is counted where its value starts. A line with no count at all is ignored code.
    const count = hits.get(from) ?? (to > from ? hits.get(from + 1) : undefined);
    return count === undefined ? [] : [{ from, to, covered: count > 0 }];
  });
}

function parseProgram(file: string, source: string): Node | undefined {
  const isTyped = /\.[cm]?tsx?$/.test(file);
  const language = isTyped ? (["typescript"] as const) : (["flow"] as const);
  const jsx = isTyped && !file.endsWith("x") ? [] : (["jsx"] as const);
  try {
    return parse(source, {
      sourceType: "unambiguous",
      errorRecovery: true,
      allowReturnOutsideFunction: true,
      attachComment: false,
      plugins: [...language, ...jsx, "decorators-legacy"],
    }).program;
  } catch {
    return undefined;
  }
}

function codeIn(program: Node): Node[] {
  const found: Node[] = [];
  const pending = [program];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (NOT_CODE.test(node.type) || ("declare" in node && node.declare)) continue;
    if (isStatement(node)) found.push(node);
    // Its body runs only when it is called.
    if (node.type === "ArrowFunctionExpression" && node.body.type !== "BlockStatement") {
      found.push(node.body);
    }
    for (const child of childrenOf(node)) pending.push(child);
  }
  return found;
}

function isStatement(node: Node): boolean {
  return /(Statement|Declaration)$/.test(node.type) && !CONTAINER.test(node.type);
}

/** A statement ends, for our purpose, where the first block or statement inside it starts. */
function lastOwnLine(statement: Node): number {
  let last = statement.loc?.end.line ?? 0;
  const pending = childrenOf(statement);
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (/Statement$|SwitchCase/.test(node.type))
      last = Math.min(last, node.loc?.start.line ?? last);
    else for (const child of childrenOf(node)) pending.push(child);
  }
  return last;
}
