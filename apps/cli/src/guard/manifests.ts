import type { Journal, Session } from "./state.ts";

type Texts = ReadonlyMap<string, string>;

interface Entry {
  file: string;
  text: string;
}

function journalOf(session: Session): Journal<Entry> {
  return session.journal("manifests");
}

/** Each manifest as it was when the session first saw it. */
export function manifestsBefore(session: Session): Texts {
  const newestFirst = journalOf(session).read().reverse();
  return new Map(newestFirst.map(({ file, text = "" }) => [String(file), String(text)]));
}

export function rememberManifests(session: Session, texts: Texts): void {
  if (texts.size === 0) return;
  const known = manifestsBefore(session);
  for (const [file, text] of texts) if (!known.has(file)) journalOf(session).add({ file, text });
}
