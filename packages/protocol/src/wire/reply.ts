import type { HookCall, HostName, Sample } from "../adapter.ts";
import type { Decision } from "../decisions.ts";
import type { HookEvent } from "../events.ts";
import { fieldsOf, parseJson, textOf } from "./payload.ts";

/** A decision as one event can carry it. At most one of the first three is set. */
export interface Answer {
  /** Refuses a tool call, or puts it to a person. */
  permission?: { permissionDecision: "deny" | "ask"; permissionDecisionReason: string };
  /** Refuses a stop or a settings change. */
  block?: { decision: "block"; reason: string };
  context?: string;
  notice?: { systemMessage: string };
}

const CANNOT_ASK =
  "A person must approve this, and this host cannot ask one. Tell the user what you need and " +
  "why: they can run it themselves.";

const TAKES_CONTEXT: HookEvent["kind"][] = [
  "session-start",
  "prompt",
  "subagent-start",
  "before-tool",
  "after-tool",
  "tool-batch-end",
];

/** Binds a host's way of writing an answer to one event. */
export function hookCall<Reply extends object>(
  { event, caller, canAsk }: { event: HookEvent; caller: HostName; canAsk: boolean },
  write: (answer: Answer) => Reply | undefined,
): HookCall<Reply> {
  return { event, caller, reply: (decision) => write(answerTo(event, decision, canAsk)) };
}

/** A refusal of anything but a tool call, a stop or a settings change is dropped. */
function answerTo({ kind }: HookEvent, decision: Decision, canAsk: boolean): Answer {
  const notice = decision.notice ? { systemMessage: decision.notice } : undefined;
  if (decision.kind === "pass") {
    return { notice, context: (TAKES_CONTEXT.includes(kind) && decision.context) || undefined };
  }
  // Codex ignores a refusal whose reason is empty.
  const reason = decision.reason.trim() === "" ? "Refused by a hook." : decision.reason;
  if (kind === "stop" || kind === "settings-change") {
    return { notice, block: { decision: "block", reason } };
  }
  if (kind !== "before-tool") return { notice };
  const asks = decision.kind === "ask";
  const permission: Answer["permission"] = {
    permissionDecision: asks && canAsk ? "ask" : "deny",
    permissionDecisionReason: asks && !canAsk ? `${reason}\n${CANNOT_ASK}` : reason,
  };
  return { notice, permission };
}

/** The reply of Claude Code, which Codex shares. Codex ignores a reply with any other key. */
export interface NestedReply {
  systemMessage?: string;
  decision?: "block";
  reason?: string;
  hookSpecificOutput?: {
    hookEventName: string;
    permissionDecision?: "deny" | "ask";
    permissionDecisionReason?: string;
    additionalContext?: string;
  };
}

export function nestedReply(
  hookEventName: string,
  { permission, block, context, notice }: Answer,
): NestedReply | undefined {
  const specific =
    permission ?? (context === undefined ? undefined : { additionalContext: context });
  if (!specific && !block && !notice) return undefined;
  return {
    ...notice,
    ...block,
    ...(specific && { hookSpecificOutput: { hookEventName, ...specific } }),
  };
}

/** Reads a reply in which a tool call is refused by a permission, and a stop by a decision. */
export function readNestedReply(stdout: string, kind: Sample["kind"]): Decision {
  const reply = fieldsOf(parseJson(stdout));
  const specific = fieldsOf(reply.hookSpecificOutput);
  const notice = textOf(reply.systemMessage);
  const permission = specific.permissionDecision;
  if (kind === "before-tool" && (permission === "deny" || permission === "ask")) {
    return { kind: permission, reason: textOf(specific.permissionDecisionReason) ?? "", notice };
  }
  if (kind === "stop" && reply.decision === "block") {
    return { kind: "block", reason: textOf(reply.reason) ?? "", notice };
  }
  return { kind: "pass", context: textOf(specific.additionalContext), notice };
}
