import * as z from "zod/mini";

/** A field of another type counts as absent, so that one odd field never hides an event. */
const text = z.catch(z.optional(z.string()), undefined);

/** The fields that we read. All four hosts follow Claude Code's names for most of them. */
const payloadSchema = z.object({
  hook_event_name: text,
  session_id: text,
  cwd: text,
  agent_id: text,
  agent_type: text,
  transcript_path: text,
  agent_transcript_path: text,
  source: text,
  prompt: text,
  tool_name: text,
  tool_input: z.optional(z.unknown()),
  tool_response: z.optional(z.unknown()),
  last_assistant_message: text,
  background_tasks: z.optional(z.unknown()),
  file_path: text,
  timestamp: z.optional(z.unknown()),
});
export type Payload = z.infer<typeof payloadSchema>;

export function readPayload(raw: unknown): Payload {
  return payloadSchema.parse(fieldsOf(raw));
}

/** The fields of a JSON object; none for any other value. */
export function fieldsOf(value: unknown): Record<string, unknown> {
  const isObject = typeof value === "object" && value !== null && !Array.isArray(value);
  return isObject ? (value as Record<string, unknown>) : {};
}

export function itemsOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function textOf(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}

/** `undefined` for what is no JSON. A byte order mark is allowed. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trimStart());
  } catch {
    return undefined;
  }
}
