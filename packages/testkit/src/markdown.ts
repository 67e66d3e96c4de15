import { readFileSync } from "node:fs";
import path from "node:path";
import { REPOSITORY_ROOT } from "./paths.ts";

export interface CodeBlock {
  /** `docs/setup.md:12`. */
  place: string;
  language: string;
  code: string;
}

const FENCED = /^( *)(`{3,})(\w*).*\n([\s\S]*?)^\1\2$/gm;

/** The fenced blocks of one of this repository's pages. */
export function codeBlocksOf(page: string): CodeBlock[] {
  const text = readFileSync(path.join(REPOSITORY_ROOT, page), "utf8");
  return [...text.matchAll(FENCED)].map(
    ({ index, 1: indent = "", 3: language = "", 4: code = "" }) => ({
      place: `${page}:${text.slice(0, index).split("\n").length}`,
      language,
      code: code.replaceAll(new RegExp(`^${indent}`, "gm"), ""),
    }),
  );
}
