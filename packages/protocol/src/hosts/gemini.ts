import type { HookCall, HostAdapter, HostSettings, Sample } from "../adapter.ts";
import type { Decision } from "../decisions.ts";
import { geminiSteps, geminiSucceeded, lastGeminiMessage } from "../transcripts/gemini.ts";
import { type Dialect, type EventKinds, readEvent } from "../wire/event.ts";
import { syntaxFaults } from "../wire/faults.ts";
import { fieldsOf, itemsOf, parseJson, readPayload, textOf } from "../wire/payload.ts";
import { entriesFor, group, numberOr, registeredHooks } from "../wire/registration.ts";
import { type Answer, hookCall, nestedReply, readNestedReply } from "../wire/reply.ts";
import {
  commandTool,
  fileTool,
  quoteForShell,
  type ToolReader,
  type Tools,
} from "../wire/tools.ts";
import { covers } from "../wire/trust.ts";

const EVENTS: EventKinds = {
  SessionStart: "session-start",
  BeforeAgent: "prompt",
  BeforeTool: "before-tool",
  AfterTool: "after-tool",
  AfterAgent: "stop",
};

/** The payload's `cwd` does not follow `dir_path`, so the command is given the move itself. */
const shellTool: ToolReader = (input, cwd) => {
  const action = commandTool("command")(input, cwd);
  const folder = textOf(fieldsOf(input).dir_path);
  if (action?.kind !== "command" || !folder) return action;
  return { kind: "command", command: `cd ${quoteForShell(folder)}\n${action.command}` };
};

const TOOLS: Tools = {
  run_shell_command: shellTool,
  write_file: fileTool({ path: "file_path", content: "content" }),
  replace: fileTool({
    path: "file_path",
    from: "old_string",
    to: "new_string",
    all: "allow_multiple",
  }),
};

const MATCHERS: Record<string, string> = {
  BeforeTool: Object.keys(TOOLS).join("|"),
  AfterTool: "run_shell_command",
};

const dialect: Dialect = {
  events: EVENTS,
  tools: TOOLS,
  succeeded({ tool_response }) {
    const { error, llmContent } = fieldsOf(tool_response);
    return !error && geminiSucceeded(textOf(llmContent) ?? "");
  },
  // The payload joins every reply since the user's prompt; the transcript keeps them apart.
  async stop({ transcript_path: file, last_assistant_message: replies = "" }, cwd) {
    if (!file) return { cumulative: true };
    const newest = await lastGeminiMessage(file);
    const isCurrent = newest !== undefined && replies.trimEnd().endsWith(newest.trim());
    return {
      ...(isCurrent ? { summary: newest } : { cumulative: true }),
      readTranscript: () => geminiSteps(file, TOOLS, cwd),
    };
  },
};

async function receive(raw: unknown): Promise<HookCall> {
  const last_assistant_message = textOf(fieldsOf(raw).prompt_response);
  const payload = { ...readPayload(raw), last_assistant_message };
  const event = await readEvent(payload, dialect);
  // On `ask`, a headless Gemini hangs.
  return hookCall({ event, caller: "gemini", canAsk: false }, (answer) =>
    writeReply(payload.hook_event_name ?? "", answer),
  );
}

/** Gemini knows no permissions: it refuses a tool call as it does a stop. */
function writeReply(eventName: string, { permission, ...answer }: Answer): object {
  if (permission) answer.block = { decision: "block", reason: permission.permissionDecisionReason };
  // With nothing on stdout, Gemini would take stderr for the reply.
  return nestedReply(eventName, answer) ?? {};
}

function readReply(stdout: string, kind: Sample["kind"]): Decision {
  const decision = readNestedReply(stdout, kind === "session-start" ? kind : "stop");
  return decision.kind === "block" && kind === "before-tool"
    ? { ...decision, kind: "deny" }
    : decision;
}

function samplePayload(sample: Sample): object {
  const common = { session_id: sample.sessionId, cwd: sample.cwd };
  switch (sample.kind) {
    case "session-start":
      return { ...common, hook_event_name: "SessionStart", source: "startup" };
    case "before-tool":
      return {
        ...common,
        hook_event_name: "BeforeTool",
        tool_name: "run_shell_command",
        tool_input: { command: sample.command },
      };
    case "stop":
      return { ...common, hook_event_name: "AfterAgent", prompt_response: sample.summary };
  }
}

const settings: HostSettings = {
  file: ".gemini/settings.json",
  otherFiles: [],
  userFiles: [".gemini/settings.json"],
  rootVariable: "GEMINI_PROJECT_DIR",
  // Gemini pastes a bare $GEMINI_PROJECT_DIR in with quotes of its own, which would break these.
  command: (script) => `node "\${GEMINI_PROJECT_DIR:-.}/${script}" hook gemini`,
  entries: (command, options = {}) =>
    entriesFor(EVENTS, options, ({ event, timeout }) =>
      group(MATCHERS[event], { name: "agent-hooks", command, timeout: timeout * 1000 }),
    ),
  registered: (parsed) =>
    registeredHooks(parsed, EVENTS, (hook) => numberOr(hook.timeout, 60_000) / 1000),
  disabledBy(parsed) {
    const { enabled, disabled } = fieldsOf(fieldsOf(parsed).hooksConfig);
    if (enabled === false) return "hooksConfig.enabled";
    const isListed = itemsOf(disabled).some((name) => String(name).includes("agent-hooks"));
    return isListed ? "hooksConfig.disabled" : undefined;
  },
  faults: (_parsed, bytes) => syntaxFaults(bytes, { comments: true }),
  trust: {
    instruction:
      "Start `gemini` in the project's root and trust the folder, or set " +
      "GEMINI_CLI_TRUST_WORKSPACE=true. With `--skip-trust`, or in a subfolder, it loads no " +
      "project hooks.",
    record: {
      file: ".gemini/trustedFolders.json",
      trusts: (text, root) =>
        Object.entries(fieldsOf(parseJson(text))).some(
          ([folder, level]) =>
            (level === "TRUST_FOLDER" && covers(folder, root)) ||
            (level === "TRUST_PARENT" && covers(`${folder}/..`, root)),
        ),
    },
  },
};

export const gemini: HostAdapter = {
  name: "gemini",
  title: "Gemini CLI",
  receive,
  settings,
  samplePayload,
  readReply,
};
