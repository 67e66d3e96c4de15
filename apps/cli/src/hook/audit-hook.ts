// A bundle of its own, which the guards' fast path never loads.
import { auditEvent, type EventOptions, type EventOutcome } from "@agent-hooks/auditor";
import { readDenials } from "../guard/index.ts";
import type { KnownEvent } from "./decide.ts";
import { withNewestReply } from "./newest-reply.ts";
import { viaLauncher } from "./via-launcher.ts";

/** The auditor, given what the guards denied. */
export async function auditHook(event: KnownEvent, options: EventOptions): Promise<EventOutcome> {
  if (event.kind !== "stop") return auditEvent(event, options);
  const denials = readDenials(event.cwd, { sessionId: event.sessionId });
  const outcome = await auditEvent(withNewestReply(event), { ...options, denials });
  return { ...outcome, decision: viaLauncher(outcome.decision) };
}
