import path from "node:path";
import type { Denial } from "@agent-hooks/auditor";
import type { Agent } from "@agent-hooks/protocol";
import { Journal, placeOf, Session, sessionFolders } from "./state.ts";

const NAME = "denials";

/** All worktrees share the journals, so an entry names its own. */
type Entry = Denial & { root?: string };

export function logDenial(
  session: Session,
  agent: Agent,
  { rule, subject }: Pick<Denial, "rule" | "subject">,
): void {
  session
    .journal<Entry>(NAME)
    .add({ at: new Date().toISOString(), rule, subject, agent: agent.type, root: session.root });
}

/** What the guards have denied oldest first: in one session, or in this worktree since a time. */
export function readDenials(
  cwd: string,
  { sessionId, since = 0 }: { sessionId?: string; since?: Date | string | number } = {},
): Denial[] {
  const place = placeOf(cwd);
  const journals =
    sessionId === undefined
      ? sessionFolders(place).map(
          (folder) => new Journal<Entry>(path.join(folder, `${NAME}.jsonl`)),
        )
      : [new Session(place, sessionId).journal<Entry>(NAME)];
  return journals
    .flatMap((journal) => journal.read())
    .flatMap(({ root = place.root, ...denial }) =>
      sessionId !== undefined || root === place.root ? [denial] : [],
    )
    .filter(isDenial)
    .filter(({ at }) => new Date(at) >= new Date(since))
    .sort((a, b) => a.at.localeCompare(b.at));
}

function isDenial(entry: Partial<Denial>): entry is Denial {
  return [entry.at, entry.rule, entry.subject, entry.agent ?? ""].every(
    (field) => typeof field === "string",
  );
}
