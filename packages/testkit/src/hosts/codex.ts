import type { TestProject } from "../project.ts";
import { drive, MADE_UP_KEY, MODEL_URL } from "./drive.ts";
import { responsesApi } from "./responses-api.ts";
import type { HostRun, Script } from "./script.ts";

/** Runs `codex exec` in a trusted project, with its hooks trusted. */
export function driveCodex(project: TestProject, script: Script): Promise<HostRun> {
  const config = `
model = "gpt-5.5"
model_provider = "scripted"

[model_providers.scripted]
name = "scripted"
base_url = "${MODEL_URL}/v1"
env_key = "SCRIPTED_KEY"
wire_api = "responses"

[projects.${JSON.stringify(project.root)}]
trust_level = "trusted"
`;
  return drive(project, script, {
    package: { name: "@openai/codex", version: "0.177.3" },
    bin: ".bin",
    command: [
      ...["codex", "exec", "--sandbox", "workspace-write", "--dangerously-bypass-hook-trust"],
      ...(script.args ?? []),
      script.prompt ?? "Do the work.",
    ],
    env: { SCRIPTED_KEY: MADE_UP_KEY },
    homeFiles: { ".codex/config.toml": config },
    api: responsesApi((cmd) => ({ tool: "exec_command", input: { cmd } })),
  });
}
