export type { AuditRecord, Verdict } from "@agent-hooks/auditor";
export type { Decision, ToolAction } from "@agent-hooks/protocol";
export type { Config } from "./config/index.ts";
export {
  type ClaudeAgentHooks,
  type ClaudeAgentHooksOptions,
  claudeAgentHooks,
} from "./library/claude-agent-hooks.ts";
export {
  type Session,
  type SessionOptions,
  type SessionResult,
  startSession,
} from "./library/session.ts";
