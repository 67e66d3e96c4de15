import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import readline from "node:readline";
import { countMutants } from "../mutation/peers.ts";
import { copyProject, exitWithUsage, mutateCommand } from "../mutation/project.ts";
import { checkTarget } from "../timing.ts";

const ROUNDS = 5;

/** The time that `--watch` takes to test all mutants again after an edit to their file. */
export async function run([project, target]: string[]): Promise<void> {
  if (!project || !target) exitWithUsage("mutation-warm PROJECT FILE:FROM-TO");
  const copy = copyProject(project);
  const file = path.join(copy, target.split(":")[0] ?? "");
  const [node = "", ...args] = mutateCommand([target], "--watch");
  const watcher = spawn(node, args, { cwd: copy, stdio: ["ignore", "pipe", "ignore"] });

  const seconds: number[] = [];
  let mutants = 0;
  for await (const report of readline.createInterface({ input: watcher.stdout })) {
    const { durationMs, partial } = JSON.parse(report).config;
    if (partial) throw new Error(`Not every mutant was tested:\n${report.slice(0, 2000)}`);
    mutants = countMutants(report);
    if (seconds.push(durationMs / 1000) > ROUNDS) break;
    fs.appendFileSync(file, file.endsWith(".py") ? "# An edit.\n" : "// An edit.\n");
  }
  watcher.kill("SIGINT");
  await once(watcher, "exit");

  const [cold, ...warm] = seconds;
  const median = warm.toSorted((a, b) => a - b)[Math.floor(ROUNDS / 2)] ?? Number.NaN;
  console.log(`${mutants} mutants: ${cold} s cold, then ${warm.join(", ")} s`);
  checkTarget("median seconds when warm", median, Math.max(mutants / 50, 1));
}
