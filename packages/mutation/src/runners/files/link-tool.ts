import fs from "node:fs";
import path from "node:path";
import type { Sandbox } from "../../sandbox/sandbox.ts";
import { CannotTest } from "../runner.ts";

/** Scripts in this part of the control folder are no tool's business to transform. */
export const SCRIPTS = "node_modules/agent-hooks-worker";

/** Lets the scripts import the project's own copy of a package. */
export function linkTool(sandbox: Sandbox, name: string): void {
  const found = sandbox.tools.nodePackage(name);
  if (!found) throw new CannotTest(`${name} is not installed. Install the project's dependencies.`);
  const link = path.join(sandbox.control, "node_modules", name);
  fs.mkdirSync(path.dirname(link), { recursive: true });
  fs.symlinkSync(fs.realpathSync(found.dir), link, "junction");
}
