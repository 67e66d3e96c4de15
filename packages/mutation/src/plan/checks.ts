import { type Check, type GatePlan, selectChecks, settingsOf } from "@agent-hooks/gates";
import type { MutationPolicy } from "../policy.ts";
import { languageOf } from "./targets.ts";

/** For each file, the test runs that may kill its mutants. */
export function checksByFile(
  files: string[],
  plan: GatePlan,
  { run }: MutationPolicy,
): Map<string, Check[]> {
  const own: Check = {
    id: "mutation",
    gate: "tests",
    tool: "run",
    project: ".",
    args: [],
    env: {},
    run,
  };
  return new Map(files.map((file) => [file, run === undefined ? checksFor(file, plan) : [own]]));
}

/** Its own project's first, then its dependants'. */
function checksFor(file: string, plan: GatePlan): Check[] {
  const isPython = languageOf(file) === "python";
  const depth = ({ project }: Check): number =>
    project === "." || file.startsWith(`${project}/`) ? project.length : 0;
  return selectChecks(plan, [file])
    .checks.filter(({ gate }) => gate === "tests")
    .filter((check) => isForPython(check, plan) !== !isPython)
    .sort((one, other) => depth(other) - depth(one));
}

/** `undefined`: a command of the policy's own may test either language. */
function isForPython({ tool }: Check, { policy }: GatePlan): boolean | undefined {
  if (settingsOf(policy, "tests").run !== undefined) return undefined;
  return ["pytest", "unittest", "django"].includes(tool);
}
