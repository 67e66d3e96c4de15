import type { Call } from "./script.ts";
import { type ModelApi, splitConversation, typedEvent } from "./scripted-model.ts";

interface Body {
  input: { type?: string; role?: string }[];
}

/** OpenAI's Responses API, in which files are written by `apply_patch`. */
export function responsesApi(
  shellCall: (command: string) => { tool: string; input: object },
): ModelApi {
  function item(call: Call, call_id: string): object {
    if ("run" in call) return item(shellCall(call.run), call_id);
    if ("write" in call) return item({ tool: "apply_patch", input: addFile(call) }, call_id);
    const { tool, input } = call;
    const [name, namespace] = tool.split(".").reverse();
    return typeof input === "string"
      ? { type: "custom_tool_call", call_id, name, input }
      : { type: "function_call", call_id, name, namespace, arguments: JSON.stringify(input) };
  }

  return {
    read: (body) =>
      splitConversation(
        (body as Body).input,
        ({ type, role }) => role === "assistant" || type?.endsWith("_call") === true,
      ),
    write({ text, calls = [] }, id) {
      const content = [{ type: "output_text", text }];
      const output = [
        ...(text ? [{ type: "message", role: "assistant", content }] : []),
        ...calls.map((call, index) => item(call, `call_${id}_${index}`)),
      ];
      const usage = { input_tokens: 10, output_tokens: 10, total_tokens: 20 };
      return [
        typedEvent("response.created", { response: { id } }),
        ...output.map((done) => typedEvent("response.output_item.done", { item: done })),
        typedEvent("response.completed", { response: { id, usage, output } }),
      ];
    },
  };
}

function addFile({ write, content }: { write: string; content: string }): string {
  const lines = content.trimEnd().replace(/^/gm, "+");
  return `*** Begin Patch\n*** Add File: ${write}\n${lines}\n*** End Patch\n`;
}
