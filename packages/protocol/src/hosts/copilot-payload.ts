import { fieldsOf, type Payload, parseJson, readPayload, textOf } from "../wire/payload.ts";

/**
 * Copilot also runs the hooks in Claude Code's project settings. Its payloads carry a time and
 * name its own transcript, if any. The environment would not tell: a child process inherits it.
 */
export function isFromCopilot(raw: unknown): boolean {
  const { timestamp, transcript_path } = fieldsOf(raw);
  const transcript = textOf(transcript_path);
  return timestamp !== undefined && (!transcript || transcript.endsWith("events.jsonl"));
}

/** Reads both of Copilot's dialects: the spelling of the registered event picks one. */
export function readCopilotPayload(raw: unknown): Payload {
  const fields = fieldsOf(raw);
  const input = fields.tool_input ?? fields.toolArgs;
  return readPayload({
    ...fields,
    hook_event_name: fields.hook_event_name ?? eventOfCamelCase(fields),
    // A subagent's tool calls come under a session of its own.
    session_id:
      fields.parent_agent_id ?? fields.parentAgentId ?? fields.session_id ?? fields.sessionId,
    agent_id: fields.agent_id ?? fields.agentId,
    agent_type: fields.agent_type ?? fields.agentType ?? fields.agentName,
    transcript_path: fields.transcript_path ?? fields.transcriptPath,
    tool_name: fields.tool_name ?? fields.toolName,
    tool_input: typeof input === "string" ? (parseJson(input) ?? input) : input,
    tool_response: fields.tool_result ?? fields.toolResult,
    last_assistant_message: fields.last_assistant_message ?? fields.response,
  });
}

/** A camelCase payload does not name its event, so its fields must. */
function eventOfCamelCase(fields: Record<string, unknown>): string | undefined {
  if (!("sessionId" in fields) || "error" in fields) return undefined;
  if ("toolName" in fields) return "toolResult" in fields ? "PostToolUse" : "PreToolUse";
  if ("stopReason" in fields) return "agentName" in fields ? "SubagentStop" : "Stop";
  if ("agentName" in fields) return "SubagentStart";
  if ("prompt" in fields) return "UserPromptSubmit";
  return "source" in fields ? "SessionStart" : undefined;
}
