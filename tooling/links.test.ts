import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import GithubSlugger from "github-slugger";
import { marked } from "marked";
import { expect, it } from "vitest";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const NOT_OURS = /^(\..*|node_modules|dist|coverage)$/;

function pagesIn(folder) {
  return fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const file = path.join(folder, entry.name);
    if (entry.isDirectory()) return NOT_OURS.test(entry.name) ? [] : pagesIn(file);
    return file.endsWith(".md") ? [file] : [];
  });
}

const textOf = (token) => token.tokens?.map(textOf).join("") ?? token.text ?? "";

function readPage(text) {
  const slugger = new GithubSlugger();
  const page = { anchors: [], links: [] };
  marked.walkTokens(marked.lexer(text), (token) => {
    if (token.type === "heading") page.anchors.push(slugger.slug(textOf(token)));
    if (token.type === "link" || token.type === "image") page.links.push(token.href);
  });
  return page;
}

const readFile = (file) => readPage(fs.readFileSync(file, "utf8"));

function resolves(link, from) {
  if (/^[a-z]+:/.test(link)) return true;
  const [name, anchor] = link.split("#").map(decodeURIComponent);
  const target = name === "" ? from : path.resolve(path.dirname(from), name);
  if (!fs.existsSync(target)) return false;
  return !anchor || !target.endsWith(".md") || readFile(target).anchors.includes(anchor);
}

it("tells a link that resolves from one that does not", () => {
  const from = path.join(ROOT, "docs/guards.md");
  const { links } = readPage("| a |\n|-|\n| [x](#git) [x](#gone) ![x](gone.png) `[x](code.md)` |");
  expect(links.map((link) => resolves(link, from))).toEqual([true, false, false]);
});

it("finds the file and the heading behind every relative link", () => {
  const pages = pagesIn(ROOT);
  const broken = pages.flatMap((page) =>
    readFile(page)
      .links.filter((link) => !resolves(link, page))
      .map((link) => `${path.relative(ROOT, page)}: ${link}`),
  );
  expect(pages).toContain(path.join(ROOT, "packages/guards/README.md"));
  expect(broken).toEqual([]);
});
