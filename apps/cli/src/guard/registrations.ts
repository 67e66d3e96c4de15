import {
  checkSettingsChange,
  type GuardResult,
  type Registrations,
  readRegistrations,
} from "@agent-hooks/guards";
import type { Journal, Session } from "./state.ts";

interface Entry {
  files: Registrations;
}

function journalOf(session: Session): Journal<Entry> {
  return session.journal("registrations");
}

/** A host reports a settings file only after it has changed, so its earlier state is kept here. */
export function rememberRegistrations(session: Session): void {
  journalOf(session).add({ files: readRegistrations(session.root) });
}

export function judgeSettingsChange(session: Session, file: string): GuardResult {
  return checkSettingsChange(file, session.root, journalOf(session).read().at(-1)?.files);
}
