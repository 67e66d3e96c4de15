import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { REPOSITORY_ROOT } from "./paths.ts";

export interface PublicPackage {
  name: string;
  /** Relative to the repository's root. */
  dir: string;
}

/** The packages of this repository that are published. */
export function publicPackages(): PublicPackage[] {
  const dirs = ["apps", "packages"].flatMap((parent) =>
    readdirSync(path.join(REPOSITORY_ROOT, parent)).map((name) => `${parent}/${name}`),
  );
  return dirs.flatMap((dir) => {
    const file = path.join(REPOSITORY_ROOT, dir, "package.json");
    if (!existsSync(file)) return [];
    const manifest: { name: string; private?: boolean } = JSON.parse(readFileSync(file, "utf8"));
    return manifest.private ? [] : [{ name: manifest.name, dir }];
  });
}
