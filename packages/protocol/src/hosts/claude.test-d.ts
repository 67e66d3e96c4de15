// Holds our view of Claude Code against the types of its SDK. `npm run typecheck` runs this file.
import type { HookEvent, HookInput, SyncHookJSONOutput } from "@anthropic-ai/claude-agent-sdk";
import { assertType, expectTypeOf } from "vitest";
import type { Payload } from "../wire/payload.ts";
import type { ClaudeEventName, ClaudeReply } from "./claude.ts";

type Sent<Name extends HookEvent = ClaudeEventName> = Extract<HookInput, { hook_event_name: Name }>;
type KeysOfAny<Union> = Union extends unknown ? keyof Union : never;

// Every event that we register exists, and its payload has the types that we read it with.
expectTypeOf<ClaudeEventName>().toExtend<HookEvent>();
expectTypeOf<Sent["hook_event_name"]>().toEqualTypeOf<ClaudeEventName>();
expectTypeOf<Sent>().toExtend<Payload>();

// Our fields are optional, so a renamed one would pass the check above. Only Copilot sends a time.
expectTypeOf<Exclude<keyof Payload, KeysOfAny<Sent>>>().toEqualTypeOf<"timestamp">();
expectTypeOf<"last_assistant_message" | "background_tasks">().toExtend<keyof Sent<"Stop">>();
expectTypeOf<"last_assistant_message" | "agent_transcript_path">().toExtend<
  keyof Sent<"SubagentStop">
>();
expectTypeOf<"tool_name" | "tool_input">().toExtend<
  keyof Sent<"PreToolUse" | "PreSkillShellCommand">
>();

// Claude Code accepts every reply that we can write, and knows each of its keys.
type Specific<Reply extends { hookSpecificOutput?: unknown }> = NonNullable<
  Reply["hookSpecificOutput"]
>;
assertType<SyncHookJSONOutput>({} as ClaudeReply);
expectTypeOf<keyof ClaudeReply>().toExtend<keyof SyncHookJSONOutput>();
expectTypeOf<KeysOfAny<Specific<ClaudeReply>>>().toExtend<
  keyof Extract<Specific<SyncHookJSONOutput>, { hookEventName: "PreToolUse" }>
>();
