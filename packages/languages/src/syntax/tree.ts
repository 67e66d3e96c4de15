import type { Parser, TreeCursor } from "web-tree-sitter";
import { keepingRecent } from "./recent.ts";
import { isWord, type Token } from "./tokens.ts";

/** Each is a bundle of its own, so that a project loads only those of its languages. */
const GRAMMARS = {
  go: () => import("./go-grammar.ts"),
  python: () => import("./python-grammar.ts"),
  rust: () => import("./rust-grammar.ts"),
};
type Grammar = keyof typeof GRAMMARS;

/** A node of tree-sitter's, copied out of wasm memory so that nobody has to free it. */
export interface SyntaxNode {
  /** As the grammar names it. A keyword's or a mark's is its text. */
  type: string;
  /** What it is to its parent, such as `name` or `body`. */
  field?: string;
  text: string;
  start: number;
  line: number;
  parent?: SyntaxNode;
  /** With keywords, marks and comments. */
  children: SyntaxNode[];
}

const parsers = new Map<Grammar, Promise<Parser>>();

/** What does not parse becomes nodes of the type `ERROR`, and the rest is read as usual. */
export const parseTree: (grammar: Grammar, text: string) => Promise<SyntaxNode> =
  /* @__PURE__ */ keepingRecent(parseAfresh);

/** A tree that nobody else has, and that its caller may change. */
export async function parseAfresh(grammar: Grammar, text: string): Promise<SyntaxNode> {
  const parser = parsers.get(grammar) ?? loadParser(grammar);
  parsers.set(grammar, parser);
  const tree = (await parser).parse(text);
  if (!tree) throw new Error(`The ${grammar} parser gave no tree.`);
  const cursor = tree.walk();
  try {
    return copyTree(cursor, text);
  } finally {
    cursor.delete();
    tree.delete();
  }
}

async function loadParser(name: Grammar): Promise<Parser> {
  const { parserFor } = await import("./tree-sitter.ts");
  return parserFor((await GRAMMARS[name]()).grammar);
}

export function fieldOf(node: SyntaxNode | undefined, field: string): SyntaxNode | undefined {
  return node?.children.find((child) => child.field === field);
}

/** A node and all that is below it, in the order of the text. `enters` can keep out of a node. */
export function descendantsOf(
  root: SyntaxNode,
  enters: (node: SyntaxNode) => boolean = () => true,
): SyntaxNode[] {
  const nodes: SyntaxNode[] = [];
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    nodes.push(node);
    if (!enters(node)) continue;
    // A plain loop, since it runs for every node of every file.
    for (let at = node.children.length - 1; at >= 0; at -= 1)
      pending.push(node.children[at] as SyntaxNode);
  }
  return nodes;
}

/** Nearest first. */
export function ancestorsOf(node: SyntaxNode): SyntaxNode[] {
  const ancestors: SyntaxNode[] = [];
  for (let above = node.parent; above; above = above.parent) ancestors.push(above);
  return ancestors;
}

/** `kinds`: the types of the grammar's comments, strings and numbers, each of which is one token. */
export function tokensBelow(root: SyntaxNode, kinds: Map<string, Token["kind"]>): Token[] {
  const isToken = ({ type, children }: SyntaxNode): boolean =>
    children.length === 0 || kinds.has(type);
  return descendantsOf(root, (node) => !isToken(node))
    .filter((node) => isToken(node) && node.text.trim() !== "")
    .map(({ type, text, start, line }) => ({
      kind: kinds.get(type) ?? (isWord(text) ? "word" : "mark"),
      text: text.trimEnd(),
      start,
      line,
    }));
}

/** Not recursive: generated code can nest deeper than the stack goes. */
function copyTree(cursor: TreeCursor, source: string): SyntaxNode {
  function copy(parent?: SyntaxNode): SyntaxNode {
    const start = cursor.startIndex;
    const node: SyntaxNode = {
      type: cursor.nodeType,
      field: cursor.currentFieldName ?? undefined,
      text: source.slice(start, cursor.endIndex),
      start,
      line: cursor.startPosition.row + 1,
      parent,
      children: [],
    };
    parent?.children.push(node);
    return node;
  }

  for (let node = copy(); ; ) {
    if (cursor.gotoFirstChild()) {
      node = copy(node);
      continue;
    }
    while (!cursor.gotoNextSibling()) {
      if (!node.parent) return node;
      cursor.gotoParent();
      node = node.parent;
    }
    node = copy(node.parent);
  }
}
