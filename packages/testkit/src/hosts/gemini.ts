import type { TestProject } from "../project.ts";
import { drive, MADE_UP_KEY, MODEL_URL } from "./drive.ts";
import type { Call, HostRun, Script } from "./script.ts";
import { type ModelApi, splitConversation } from "./scripted-model.ts";

const USER_SETTINGS = {
  security: { auth: { selectedType: "gemini-api-key" } },
  privacy: { usageStatisticsEnabled: false },
};

/** Runs `gemini -p` in a trusted folder. */
export function driveGemini(project: TestProject, script: Script): Promise<HostRun> {
  return drive(project, script, {
    package: { name: "@google/gemini-cli", version: "0.72.0" },
    bin: ".bin",
    command: [
      ...["gemini", "--model", "gemini-2.5-flash", "--yolo"],
      ...["-p", script.prompt ?? "Do the work."],
      ...(script.args ?? []),
    ],
    env: {
      GEMINI_API_KEY: MADE_UP_KEY,
      GOOGLE_GEMINI_BASE_URL: MODEL_URL,
      GEMINI_CLI_TRUST_WORKSPACE: "true",
    },
    homeFiles: { ".gemini/settings.json": JSON.stringify(USER_SETTINGS) },
    api,
  });
}

interface Body {
  tools?: unknown[];
  contents: { role: string }[];
}

const api: ModelApi = {
  read(body) {
    const { tools, contents } = body as Body;
    return tools?.length ? splitConversation(contents, ({ role }) => role === "model") : undefined;
  },
  write({ text, calls = [] }, _id, body) {
    const parts = [
      ...(text ? [{ text }] : []),
      ...calls.map((call) => ({ functionCall: translate(call) })),
    ];
    const data = {
      candidates: [{ content: { role: "model", parts }, finishReason: "STOP" }],
      usageMetadata: { promptTokenCount: 10, candidatesTokenCount: 10, totalTokenCount: 20 },
    };
    // Side requests are not streamed.
    return (body as Body).tools?.length ? [{ data }] : data;
  },
};

function translate(call: Call): { name: string; args: unknown } {
  if ("run" in call) return { name: "run_shell_command", args: { command: call.run } };
  if ("tool" in call) return { name: call.tool, args: call.input };
  return { name: "write_file", args: { file_path: call.write, content: call.content } };
}
