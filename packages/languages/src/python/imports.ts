import { posix } from "node:path";
import type { Paths } from "../files/diff.ts";
import { importRoots } from "../files/import-roots.ts";

const IMPORT = /^[ \t]*import[ \t]+([\w., \t]+)/gm;
/** Groups: indentation, module, names. */
export const FROM_IMPORT = /^([ \t]*)from[ \t]+([\w.]+)[ \t]+import[ \t]*(\([^)]*\)|[^\r\n#;]*)/gm;

export function specifiersIn(text: string): string[] {
  const firstWord = (name: string): string => name.split(/\s/)[0] ?? "";
  const plain = [...text.matchAll(IMPORT)].flatMap(([, list = ""]) =>
    importedNames(list).map(firstWord),
  );
  const from = [...text.matchAll(FROM_IMPORT)].flatMap(([, , module = "", list = ""]) => [
    module,
    ...importedNames(list).map((name) => submodule(module, firstWord(name))),
  ]);
  return [...plain, ...from];
}

export function specifiersAtLoad(text: string): string[] {
  return specifiersIn(text.replace(/^[ \t]+(import|from)\b/gm, "#"));
}

export function candidatesFor(from: string, specifier: string): string[] {
  const dots = /^\.*/.exec(specifier)?.[0].length ?? 0;
  const roots = dots > 0 ? [posix.join(from, "../".repeat(dots))] : importRoots(from);
  const module = specifier.slice(dots).replaceAll(".", "/");
  return roots.flatMap((root) => [
    posix.join(root, `${module}.py`),
    posix.join(root, module, "__init__.py"),
  ]);
}

export function resolveImport(from: string, specifier: string, tree: Paths): string | undefined {
  return candidatesFor(from, specifier).find((file) => tree.has(file));
}

/** The names of `from x import a, b as c`, each as written. */
export function importedNames(list: string): string[] {
  const names = list.replace(/#.*|[()\\]/g, "").split(",");
  return names.map((name) => name.trim()).filter(Boolean);
}

export function submodule(module: string, name: string): string {
  return module.endsWith(".") ? module + name : `${module}.${name}`;
}
