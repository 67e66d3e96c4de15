export type { Decision } from "./decisions.ts";
export type {
  AfterToolEvent,
  Agent,
  BeforeToolEvent,
  FileChange,
  HookEvent,
  StopEvent,
  ToolAction,
  TranscriptStep,
} from "./events.ts";
export { UsageError } from "./usage-error.ts";
