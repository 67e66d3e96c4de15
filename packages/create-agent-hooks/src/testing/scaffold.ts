import fs from "node:fs";
import path from "node:path";
import { type CommandResult, CREATE_BIN, type TestProject } from "@agent-hooks/testkit";
import { applyPlan, type Plan, type PlanOptions, planRemoval, planSetup } from "../index.ts";

export async function setUp({ root }: TestProject, hosts?: PlanOptions["hosts"]): Promise<Plan> {
  const plan = await planSetup({ cwd: root, hosts });
  await applyPlan(plan);
  return plan;
}

export async function uninstall(
  { root }: TestProject,
  hosts?: PlanOptions["hosts"],
): Promise<Plan> {
  const plan = await planRemoval({ cwd: root, hosts });
  await applyPlan(plan);
  return plan;
}

/** Runs the built command. */
export function create(project: TestProject, ...args: string[]): Promise<CommandResult> {
  return project.exec(process.execPath, [CREATE_BIN, ...args]);
}

/** Every file, folder and link below the root, git's own included, with its mode and its bytes. */
export function everythingIn(dir: string, prefix = ""): Record<string, string> {
  const found: Record<string, string> = {};
  for (const entry of fs.readdirSync(dir, { withFileTypes: true })) {
    const [file, name] = [path.join(dir, entry.name), prefix + entry.name];
    if (entry.isSymbolicLink()) found[name] = `-> ${fs.readlinkSync(file)}`;
    else if (entry.isFile())
      found[name] = `${fs.statSync(file).mode} ${fs.readFileSync(file, "latin1")}`;
    else Object.assign(found, { [name]: "folder" }, everythingIn(file, `${name}/`));
  }
  return found;
}
