import type { Sample } from "../adapter.ts";

/** A payload in Claude Code's dialect, which Codex and Copilot share. */
export function samplePayload(sample: Sample): object {
  const common = { session_id: sample.sessionId, cwd: sample.cwd };
  switch (sample.kind) {
    case "session-start":
      return { ...common, hook_event_name: "SessionStart", source: "startup" };
    case "before-tool":
      return {
        ...common,
        hook_event_name: "PreToolUse",
        tool_name: "Bash",
        tool_input: { command: sample.command },
      };
    case "stop":
      return {
        ...common,
        hook_event_name: "Stop",
        stop_hook_active: false,
        last_assistant_message: sample.summary,
      };
  }
}
