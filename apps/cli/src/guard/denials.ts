import path from "node:path";
import type { Denial } from "@agent-hooks/auditor";
import type { Agent } from "@agent-hooks/protocol";
import { EntryLog, logFolderOf, SessionLogs, sessionFolders } from "./session-logs.ts";

const NAME = "denials";

/** All worktrees share the logs, so an entry names its own. */
type Entry = Denial & { root?: string };

export function logDenial(
  session: SessionLogs,
  agent: Agent,
  { rule, subject }: Pick<Denial, "rule" | "subject">,
): void {
  session
    .log<Entry>(NAME)
    .add({ at: new Date().toISOString(), rule, subject, agent: agent.type, root: session.root });
}

/** What the guards have denied oldest first: in one session, or in this worktree since a time. */
export function readDenials(
  cwd: string,
  {
    sessionId,
    since = 0,
    storeDir,
  }: { sessionId?: string; since?: Date | string | number; storeDir?: string } = {},
): Denial[] {
  const logFolder = logFolderOf(cwd, storeDir);
  const logs =
    sessionId === undefined
      ? sessionFolders(logFolder).map(
          (folder) => new EntryLog<Entry>(path.join(folder, `${NAME}.jsonl`)),
        )
      : [new SessionLogs(logFolder, sessionId).log<Entry>(NAME)];
  // Not `localeCompare`, whose first call loads the rules of a language.
  const byTime = (a: Denial, b: Denial): number => Date.parse(a.at) - Date.parse(b.at);
  return logs
    .flatMap((log) => log.read())
    .flatMap(({ root = logFolder.root, ...denial }) =>
      sessionId !== undefined || root === logFolder.root ? [denial] : [],
    )
    .filter(isDenial)
    .filter(({ at }) => new Date(at) >= new Date(since))
    .sort(byTime);
}

function isDenial(entry: Partial<Denial>): entry is Denial {
  return [entry.at, entry.rule, entry.subject, entry.agent ?? ""].every(
    (field) => typeof field === "string",
  );
}
