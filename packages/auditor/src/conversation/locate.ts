import fs from "node:fs";
import path from "node:path";
import type { Agent } from "@agent-hooks/protocol";
import { openRepository, type Repository } from "@agent-hooks/snapshot";
import { type AgentRef, hasState, mainAgentOf } from "./state.ts";

interface Whereabouts {
  cwd: string;
  sessionId: string;
  agent: Agent;
}

/**
 * An event's folder follows the agent's `cd`. Inside a submodule or a nested repository, the work
 * to audit is still that of the repository in which the agent started.
 */
export async function locateAgent({ cwd, sessionId, agent }: Whereabouts): Promise<AgentRef> {
  const innermost = await openRepository(nearestFolder(cwd));
  let repository: Repository | undefined = innermost;
  while (repository) {
    const ref = { repository, sessionId, agent };
    if (hasState(ref) || hasState(mainAgentOf(ref))) return ref;
    repository = await enclosing(repository);
  }
  return { repository: innermost, sessionId, agent };
}

async function enclosing(inner: Repository): Promise<Repository | undefined> {
  const parent = path.dirname(inner.root);
  if (parent === inner.root) return undefined;
  const outer = await openRepository(parent).catch(() => undefined);
  // A worktree inside its own main checkout is a tree of its own.
  return outer?.commonDir === inner.commonDir ? undefined : outer;
}

/** The agent may have removed the folder that it was in. */
function nearestFolder(folder: string): string {
  const parent = path.dirname(folder);
  return fs.existsSync(folder) || parent === folder ? folder : nearestFolder(parent);
}
