// A bundle of its own, which the guards' fast path never loads.
import { auditEvent, type EventOptions, type EventOutcome } from "@agent-hooks/auditor";
import { policyOf } from "../config/index.ts";
import { readDenials } from "../guard/index.ts";
import type { KnownEvent } from "./decide.ts";
import { withNewestReply } from "./newest-reply.ts";
import { viaLauncher } from "./via-launcher.ts";

/** The auditor, given the config file of the baseline and what the guards denied. */
export async function auditHook(event: KnownEvent, options: EventOptions): Promise<EventOutcome> {
  const withPolicy = { ...options, policy: options.policy ?? policyOf };
  if (event.kind !== "stop") return auditEvent(event, withPolicy);
  const denials = readDenials(event.cwd, { sessionId: event.sessionId });
  const outcome = await auditEvent(withNewestReply(event), { ...withPolicy, denials });
  return { ...outcome, decision: viaLauncher(outcome.decision) };
}
