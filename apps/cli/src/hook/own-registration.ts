import fs from "node:fs";
import path from "node:path";
import { locateRepository } from "@agent-hooks/guards";
import { HOSTS, type HookCall } from "@agent-hooks/protocol";

/**
 * For a caller that runs another host's hooks beside its own: whether its own settings bring us
 * this event too. In doubt they do not, because two audits are better than none.
 */
export function hasOwnRegistration({ caller, event }: Pick<HookCall, "caller" | "event">): boolean {
  if (caller === "unknown" || event.kind === "other") return false;
  const { settings } = HOSTS[caller];
  const root = locateRepository(event.cwd)?.root ?? event.cwd;
  try {
    const parsed: unknown = JSON.parse(fs.readFileSync(path.join(root, settings.file), "utf8"));
    const ours = settings
      .registered(parsed)
      .filter((hook) => hook.ours && hook.kind === event.kind);
    // A main agent's stop and a subagent's are registered apart.
    const expected = settings
      .registered(settings.entries(""))
      .filter(({ kind }) => kind === event.kind);
    return !settings.disabledBy(parsed) && ours.length >= Math.max(1, expected.length);
  } catch {
    return false;
  }
}
