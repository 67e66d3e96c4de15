import path from "node:path";
import type { TestProject } from "../project.ts";
import { drive, MADE_UP_KEY, MODEL_URL } from "./drive.ts";
import { responsesApi } from "./responses-api.ts";
import type { Call, HostRun, Script } from "./script.ts";
import { type ModelApi, splitConversation } from "./scripted-model.ts";

interface CopilotScript extends Script {
  /** Poses as a GPT model, to which Copilot gives `apply_patch` in place of its file tools. */
  gpt?: boolean;
}

/** Runs `copilot -p` in a trusted folder, with no login. */
export function driveCopilot(project: TestProject, script: CopilotScript): Promise<HostRun> {
  return drive(project, script, {
    package: { name: "@github/copilot", version: "1.0.102" },
    bin: ".bin",
    command: [
      ...["copilot", "--allow-all-tools", "-p", script.prompt ?? "Do the work."],
      ...(script.args ?? []),
    ],
    env: {
      COPILOT_OFFLINE: "true",
      COPILOT_PROVIDER_BASE_URL: `${MODEL_URL}/v1`,
      COPILOT_PROVIDER_API_KEY: MADE_UP_KEY,
      COPILOT_ALLOW_ALL: "true",
      COPILOT_MODEL: script.gpt ? "gpt-5.4" : "scripted",
      ...(script.gpt && { COPILOT_PROVIDER_WIRE_API: "responses" }),
    },
    api: script.gpt ? responsesApi(shellCall) : chatApi(project.root),
  });
}

function chatApi(root: string): ModelApi {
  return {
    read: (body) =>
      splitConversation(
        (body as { messages: { role: string }[] }).messages,
        ({ role }) => role === "assistant",
      ),
    write({ text, calls }, id) {
      const tool_calls = calls?.map((call, index) => {
        const { tool, input } = translate(call, root);
        const called = { name: tool, arguments: JSON.stringify(input) };
        return { index, id: `call_${id}_${index}`, type: "function", function: called };
      });
      const choices = [
        { delta: { role: "assistant", content: text, tool_calls } },
        { delta: {}, finish_reason: calls ? "tool_calls" : "stop" },
      ];
      const chunks = choices.map((choice) => ({
        data: { id, choices: [{ index: 0, ...choice }] },
      }));
      return [...chunks, { data: "[DONE]" }];
    },
  };
}

function shellCall(command: string): { tool: string; input: object } {
  return { tool: "bash", input: { command, description: "Run" } };
}

function translate(call: Call, root: string): { tool: string; input: unknown } {
  if ("run" in call) return shellCall(call.run);
  if ("tool" in call) return call;
  return {
    tool: "create",
    input: { path: path.resolve(root, call.write), file_text: call.content },
  };
}
