import { existsSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import type { Repository } from "@agent-hooks/snapshot";
import { LAUNCHER, SETUP_COMMAND } from "../setup/registration.ts";
import { inspectRuntime, isRuntimeCurrent, VERSION } from "../setup/runtime.ts";
import { type Diagnosis, ok, problem } from "./diagnosis.ts";
import { readIfThere } from "./read-if-there.ts";

const SET_UP = `Run \`${SETUP_COMMAND}\`.`;
/** The launcher prefers this to the copy in git's directory. */
const DEPENDENCY = "node_modules/agent-hooks";

/** Whether the launcher is there, and whether what it starts is whole and up to date. */
export function checkRuntime(repository: Repository): Diagnosis {
  const { root } = repository;
  const launcher = readIfThere(path.join(root, LAUNCHER));
  if (launcher === undefined) return problem(`${LAUNCHER} is missing`, SET_UP);
  const needed = /create-agent-hooks (\d[\w.-]*\w)/.exec(launcher)?.[1] ?? "0";

  if (!existsSync(path.join(root, DEPENDENCY, "dist/bin/agent-hooks.cjs"))) {
    return checkCopy(repository, needed);
  }
  const manifest = readIfThere(path.join(root, DEPENDENCY, "package.json")) ?? "";
  const version = /"version":\s*"([^"]+)"/.exec(manifest)?.[1] ?? "0";
  if (!isOlder(version, needed))
    return ok(`The runtime is the project's own agent-hooks ${version}`);
  const message = `The runtime is stale: ${DEPENDENCY} is ${version}, and the launcher is from ${needed}`;
  return problem(message, "Upgrade the project's agent-hooks dependency.");
}

function checkCopy(repository: Repository, needed: string): Diagnosis {
  const runtime = inspectRuntime(repository);
  if (runtime.kind === "missing") return problem("The runtime is missing in this clone", SET_UP);
  if (runtime.kind === "damaged") {
    return problem(`The runtime is stale or damaged: ${runtime.file} is not as installed`, SET_UP);
  }
  const { version } = runtime;
  const newer = [needed, VERSION].find((other) => isOlder(version, other));
  if (newer)
    return problem(`The runtime is stale: it is ${version}, and ${newer} is in use`, SET_UP);
  // Builds from git share a version, so only their bytes tell them apart.
  const thisBuild = path.dirname(fileURLToPath(import.meta.url));
  if (version === VERSION && !isRuntimeCurrent(repository, thisBuild)) {
    return problem("The runtime is stale: it is another build than this command", SET_UP);
  }
  return ok(`The runtime is agent-hooks ${version}, in git's directory`);
}

function isOlder(version: string, other: string): boolean {
  const release = (text: string): string => text.split("-")[0] ?? "";
  return release(version).localeCompare(release(other), "en", { numeric: true }) < 0;
}
