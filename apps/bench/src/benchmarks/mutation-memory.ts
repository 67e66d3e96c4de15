import { countMutants, printContender } from "../mutation/peers.ts";
import { copyProject, exitWithUsage, measure, mutateCommand } from "../mutation/project.ts";
import { checkTarget } from "../timing.ts";

/** Peak memory for about 50 mutants and for about 500, with one worker. */
export function run([project, few, many]: string[]): void {
  if (!project || !few || !many) exitWithUsage("mutation-memory PROJECT FILE:FROM-TO FILE");
  const [small = 0, large = 0] = [few, many].map((target) => {
    const usage = measure(mutateCommand([target], "--workers=1"), copyProject(project));
    printContender({ ...usage, name: "agent-hooks", mutants: countMutants(usage.stdout) });
    return usage.largestMegabytes;
  });
  checkTarget("growth of the peak", large / small, 1.25);
}
