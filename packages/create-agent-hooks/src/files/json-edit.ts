// Edits JSON as text. jsonc-parser's own `modify` reformats the lines around an edit; these touch
// no byte of the user's, and `remove` undoes `append`.
import {
  createScanner,
  findNodeAtLocation,
  type JSONPath,
  type Node,
  parseTree,
  stripComments,
} from "jsonc-parser";

/** Adds a value at the end of the list at `path`, or with `key`, at the end of the object. */
export function append(text: string, path: JSONPath, value: unknown, key?: string): string {
  const container = nodeAt(text, path);
  const last = container.children?.at(-1);
  const close = endOf(container) - 1;
  const from = last ? endOf(last) : container.offset + 1;
  // Comments and a trailing comma stay with the item that they follow.
  const to = from + text.slice(from, close).trimEnd().length;
  const hasTrailingComma = commaBetween(text, from, close) !== undefined;

  const { lead, indent, unit, eol } = layoutIn(text, container);
  const label = key === undefined ? "" : `${JSON.stringify(key)}:${unit || lead ? " " : ""}`;
  const item = label + JSON.stringify(value, null, unit).replaceAll("\n", eol + indent);
  const needsBreak = !last && unit !== "" && !/[\r\n]/.test(text.slice(to, close));
  return [
    text.slice(0, from),
    last && !hasTrailingComma ? "," : "",
    text.slice(from, to),
    lead + item,
    hasTrailingComma ? "," : "",
    needsBreak ? eol + indentAt(text, container.offset) : "",
    text.slice(to),
  ].join("");
}

/** Takes out the item or the property at `path`, with its comma and the space before it. */
export function remove(text: string, path: JSONPath): string {
  const value = nodeAt(text, path);
  const node = value.parent?.type === "property" ? value.parent : value;
  const container = node.parent;
  if (!container?.children) throw new Error("The whole document cannot be removed.");
  const index = container.children.indexOf(node);
  const [previous, next] = [container.children[index - 1], container.children[index + 1]];

  const comma =
    commaBetween(text, endOf(node), next?.offset ?? endOf(container) - 1) ??
    (previous && commaBetween(text, endOf(previous), node.offset));
  const cuts = [[startOfSpace(text, node), endOf(node)]];
  if (comma !== undefined) cuts.push([comma, comma + 1]);
  return cuts
    .sort(([a = 0], [b = 0]) => b - a)
    .reduce((rest, [from, to]) => rest.slice(0, from) + rest.slice(to), text);
}

/** The line break that ends a comment must stay, unless another follows the node. */
function startOfSpace(text: string, node: Node): number {
  const before = text.slice(0, node.offset).trimEnd();
  const endsInComment = !stripComments(`${before}x`, " ").endsWith("x");
  const endsItsLine = /^,?[ \t]*[\r\n]/.test(text.slice(endOf(node)));
  return endsInComment && !endsItsLine ? node.offset : before.length;
}

export function findNode(text: string, path: JSONPath): Node | undefined {
  const root = parseTree(text, [], { allowTrailingComma: true });
  return root && findNodeAtLocation(root, path);
}

/** Whether the list or object at `path` holds nothing, not even a comment. */
export function isBlank(text: string, path: JSONPath): boolean {
  const node = findNode(text, path);
  return node !== undefined && /^[[{]\s*[\]}]$/.test(text.slice(node.offset, endOf(node)));
}

interface Layout {
  /** What comes between the previous item and the new one. */
  lead: string;
  indent: string;
  /** One level of indentation. Empty where the new item stays on one line. */
  unit: string;
  eol: string;
}

function layoutIn(text: string, container: Node): Layout {
  const eol = /\r\n|\n|\r/.exec(text)?.[0] ?? "\n";
  const unit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const last = container.children?.at(-1);
  const isOneLine = !/[\r\n]/.test(text.slice(container.offset, endOf(container)));
  if (last && isOneLine) return { lead: /":\s/.test(text) ? " " : "", indent: "", unit: "", eol };

  const outer = indentAt(text, container.offset);
  const sibling = last ? indentAt(text, last.offset) : "";
  const indent = sibling.length > outer.length ? sibling : outer + unit;
  return { lead: eol + indent, indent, unit, eol };
}

function indentAt(text: string, offset: number): string {
  const before = text.slice(0, offset);
  const line = before.slice(Math.max(before.lastIndexOf("\n"), before.lastIndexOf("\r")) + 1);
  return /^[ \t]*/.exec(line)?.[0] ?? "";
}

/** Where the comma is in a stretch between two values, which holds only it, space and comments. */
function commaBetween(text: string, from: number, to: number): number | undefined {
  const scanner = createScanner(text.slice(from, to), true);
  scanner.scan();
  const offset = from + scanner.getTokenOffset();
  return offset < to && text[offset] === "," ? offset : undefined;
}

function nodeAt(text: string, path: JSONPath): Node {
  const node = findNode(text, path);
  if (!node) throw new Error(`There is nothing at ${JSON.stringify(path)}.`);
  return node;
}

function endOf(node: Node): number {
  return node.offset + node.length;
}
