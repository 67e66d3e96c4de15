import type { AuditRecord } from "@agent-hooks/auditor";
import { type ClaudeEventName, type ClaudeReply, HOSTS } from "@agent-hooks/protocol";
import { policyOf } from "../config/index.ts";
import { guardEvent } from "../guard/index.ts";
import { auditHook } from "../hook/audit-hook.ts";
import { afterCrash, decide, type Hooks, PASS } from "../hook/decide.ts";
import { readSwitches } from "../hook/switches.ts";
import { entryOptionsFor } from "../setup/registration.ts";
import { checkedConfig, type LibraryOptions } from "./options.ts";

export interface ClaudeAgentHooksOptions extends LibraryOptions {
  /** Called after each audit. The SDK's own result is a success even when the record is red. */
  onRecord?: (record: AuditRecord) => void;
}

type HookCallback = (
  input: unknown,
  toolUseId?: string,
  options?: { signal?: AbortSignal },
) => Promise<ClaudeReply>;

/** Fits the SDK's `hooks` option, without depending on the SDK. */
export type ClaudeAgentHooks = Partial<
  Record<
    ClaudeEventName,
    { matcher?: string; timeout: number; onFailure?: "block"; hooks: HookCallback[] }[]
  >
>;

/**
 * The guards, the handbook and the audit, as the `hooks` option of the Claude Agent SDK.
 * The SDK calls no callback when a session starts, so the first prompt takes the baseline.
 */
export function claudeAgentHooks(options: ClaudeAgentHooksOptions = {}): ClaudeAgentHooks {
  const config = checkedConfig(options);

  const { claude } = HOSTS;
  const onProgress = harmless("onProgress", options.onProgress);

  const answer: HookCallback = async (input, _toolUseId, context) => {
    const switches = readSwitches();
    const { disabled } = switches;
    const hooks: Hooks = {
      guard: (event) => guardEvent(event, { config, disabled }),
      async audit(event) {
        const given = { policy: config ?? policyOf, onProgress, signal: context?.signal };
        const { decision, record } = await auditHook(event, {
          ...given,
          disabled: disabled.has("audit"),
        });
        if (record) harmless("onRecord", options.onRecord)(record);
        return decision;
      },
      afterTool: async () => PASS,
    };

    const call = await claude.receive(input);
    return call.reply(await decide(call.event, hooks, switches)) ?? {};
  };

  // The SDK lets a tool run when a callback throws. The input may be the cause, so it is not read.
  const callbackFor =
    (name: string): HookCallback =>
    (...call) =>
      answer(...call).catch(async (error: unknown) => {
        const { event, reply } = await claude.receive({ hook_event_name: name, cwd: "/" });
        return reply(afterCrash(event, error)) ?? {};
      });

  const entries = claude.settings.entries("", entryOptionsFor({ audit: config?.audit }));
  return Object.fromEntries(
    claude.settings.registered(entries).map(({ event, kind, matcher, timeout }) => {
      const onFailure = kind === "before-tool" && { onFailure: "block" };
      return [event, [{ matcher, timeout, ...onFailure, hooks: [callbackFor(event)] }]];
    }),
  );
}

/** A fault in the caller's listener must not cost the agent its block. */
function harmless<Value>(name: string, listener?: (value: Value) => void): (value: Value) => void {
  return (value) => {
    try {
      listener?.(value);
    } catch (error) {
      process.emitWarning(`agent-hooks: ${name} threw: ${error}`);
    }
  };
}
