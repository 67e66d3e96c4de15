import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import type { GatePlan } from "@agent-hooks/gates";

/** What the project's own tools demand of new files, beyond what their formatter can mend. */
export interface Conventions {
  allowsJsonComments: boolean;
  usesBiome1: boolean;
}

export function conventionsOf(root: string, gates: GatePlan): Conventions {
  const read = (name: string): string => {
    const file = path.join(root, name);
    return existsSync(file) ? readFileSync(file, "utf8") : "";
  };
  const manifest = read("package.json");
  const rejectsComments =
    gates.checks.some((check) => check.tool === "biome" && check.project === ".") ||
    /\bcheck-json\b/.test(read(".pre-commit-config.yaml")) ||
    /"(@eslint\/json|eslint-plugin-jsonc?)"/.test(manifest);
  return {
    allowsJsonComments: !rejectsComments,
    usesBiome1:
      /"@biomejs\/biome":\s*"\D*1\./.test(manifest) ||
      /"version":\s*"1\./.test(read("node_modules/@biomejs/biome/package.json")),
  };
}
