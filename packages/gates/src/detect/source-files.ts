import path from "node:path";

export const isPython = (file: string): boolean => /\.pyi?$/.test(file);
export const isJavaScript = (file: string): boolean => /\.([cm]?[jt]s|[jt]sx)$/.test(file);
export const isTypeScript = (file: string): boolean => /\.([cm]?ts|tsx)$/.test(file);

const TEST_FILE =
  /(^|\/)(tests?|__tests__|spec)\/|[._-](test|spec)\.\w+$|(^|\/)(test[_-][^/]*|tests?\.\w+|conftest\.py)$/;

export function isTestCode(file: string): boolean {
  return (isPython(file) || isJavaScript(file)) && TEST_FILE.test(file);
}

const FOREIGN_FOLDER =
  /(^|\/)(node_modules|bower_components|site-packages|\.?venv|\.tox|\.agent-hooks|\.yarn|_?vendor(ed)?|third[_-]party)\//;

/** Code that others wrote, and that is only kept in the repository. */
export function isVendored(file: string): boolean {
  return FOREIGN_FOLDER.test(file);
}

export function isBelow(file: string, dir: string): boolean {
  return dir === "." ? file !== "." : file.startsWith(`${dir}/`);
}

export function relativeTo(dir: string, file: string): string {
  return dir === "." ? file : file.slice(dir.length + 1);
}

/** Joins and tidies: no `./` before it and no `/` after it. */
export function joinPath(...parts: string[]): string {
  return path.posix.join(...parts).replace(/(.)\/$/, "$1");
}
