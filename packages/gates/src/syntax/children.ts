import type { Node } from "@babel/types";

/** A plain loop, since it runs for every node of every file. */
export function childrenOf(node: Node): Node[] {
  const children: Node[] = [];
  for (const value of Object.values(node)) {
    if (typeof value !== "object" || value === null) continue;
    if (!Array.isArray(value)) {
      if (value.type) children.push(value);
      continue;
    }
    for (const item of value) if (item?.type) children.push(item);
  }
  return children;
}
