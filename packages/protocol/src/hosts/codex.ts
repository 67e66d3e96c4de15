import path from "node:path";
import type { HookCall, HostAdapter, HostSettings } from "../adapter.ts";
import { codexSteps } from "../transcripts/codex.ts";
import { type Dialect, type EventKinds, ownTranscript, readEvent } from "../wire/event.ts";
import { syntaxFaults } from "../wire/faults.ts";
import { fieldsOf, readPayload } from "../wire/payload.ts";
import { entriesFor, group, numberOr, registeredHooks } from "../wire/registration.ts";
import { hookCall, nestedReply, readNestedReply } from "../wire/reply.ts";
import { samplePayload } from "../wire/samples.ts";
import { commandTool, patchTool, type Tools } from "../wire/tools.ts";
import { covers } from "../wire/trust.ts";

const EVENTS: EventKinds = {
  SessionStart: "session-start",
  UserPromptSubmit: "prompt",
  PreToolUse: "before-tool",
  PostToolUse: "after-tool",
  SubagentStart: "subagent-start",
  SubagentStop: "stop",
  Stop: "stop",
};

const TOOLS: Tools = { Bash: commandTool("command"), apply_patch: patchTool };

const MATCHERS: Record<string, string> = { PreToolUse: "Bash|apply_patch", PostToolUse: "Bash" };

const dialect: Dialect = {
  events: EVENTS,
  tools: TOOLS,
  // The payload has a command's output, and not its exit code.
  succeeded: () => undefined,
  async stop(payload, cwd) {
    const file = ownTranscript(payload);
    return file ? { readTranscript: () => codexSteps(file, cwd) } : {};
  },
};

async function receive(raw: unknown): Promise<HookCall> {
  const payload = readPayload(raw);
  const event = await readEvent(payload, dialect);
  // On `ask`, Codex runs the tool.
  return hookCall({ event, caller: "codex", canAsk: false }, (answer) =>
    nestedReply(payload.hook_event_name ?? "", answer),
  );
}

const TRUSTED_PROJECT = /^\[projects\.["'](.+)["']\][^[]*?^trust_level\s*=\s*["']trusted["']/gm;

/** Codex records trust in a hook against a hash of its entry, which is not checked here. */
function trusts(config: string, root: string): boolean {
  const projects = [...config.matchAll(TRUSTED_PROJECT)];
  const hooksFile = JSON.stringify(path.join(root, settings.file)).slice(1, -1);
  return (
    projects.some(([, folder = ""]) => covers(folder, root)) &&
    ["pre_tool_use", "stop"].every((event) => config.includes(`${hooksFile}:${event}:`))
  );
}

const settings: HostSettings = {
  file: ".codex/hooks.json",
  otherFiles: [],
  userFiles: [".codex/hooks.json"],
  // Codex names the project's root nowhere, and may be started in a subfolder.
  command: (script) => `node "$(git rev-parse --show-toplevel)/${script}" hook codex`,
  entries: (command, options = {}) =>
    entriesFor(EVENTS, options, ({ event, timeout }) =>
      group(MATCHERS[event], { command, timeout }),
    ),
  registered: (parsed) => registeredHooks(parsed, EVENTS, (hook) => numberOr(hook.timeout, 600)),
  disabledBy: () => undefined,
  faults: (parsed, bytes) => [
    ...syntaxFaults(bytes),
    ...Object.keys(fieldsOf(parsed))
      .filter((key) => key !== "hooks" && key !== "description")
      .map((key) => `${key} is no key that Codex knows`),
  ],
  trust: {
    instruction:
      "Start `codex` in the project and trust it, then trust each hook with `/hooks`, and again " +
      "whenever an entry changes. Codex skips untrusted hooks without a word.",
    record: { file: ".codex/config.toml", trusts },
  },
};

export const codex: HostAdapter = {
  name: "codex",
  title: "Codex CLI",
  receive,
  settings,
  samplePayload,
  readReply: readNestedReply,
};
