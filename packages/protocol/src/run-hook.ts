import type { HostName } from "./adapter.ts";
import type { Decision } from "./decisions.ts";
import type { HookEvent } from "./events.ts";
import { findHost } from "./hosts/index.ts";
import { parseJson } from "./wire/payload.ts";

/** Returning nothing lets the agent go on. */
export type HookHandler = (
  event: HookEvent,
) => Decision | undefined | Promise<Decision | undefined>;

/**
 * Makes this process a hook: reads the host's payload from stdin and prints the reply.
 * If `handler` throws, a tool call is denied; any other event passes, with a notice.
 */
export async function runHook(
  hostName: HostName | (string & {}) | undefined,
  handler: HookHandler,
): Promise<void> {
  const host = findHost(hostName);
  let input = "";
  for await (const chunk of process.stdin.setEncoding("utf8")) input += chunk;
  const call = await host.receive(parseJson(input));

  // One stray line on stdout makes a host ignore a denial, so the handler's output goes to stderr.
  const print = process.stdout.write.bind(process.stdout);
  process.stdout.write = process.stderr.write.bind(process.stderr);
  const reply = call.reply(await decide(call.event, handler));
  if (reply) print(`${JSON.stringify(reply)}\n`);
}

async function decide(event: HookEvent, handler: HookHandler): Promise<Decision> {
  try {
    return (await handler(event)) ?? { kind: "pass" };
  } catch (error) {
    const reason = `A hook failed: ${error instanceof Error ? error.message : error}`;
    return event.kind === "before-tool"
      ? { kind: "deny", reason }
      : { kind: "pass", notice: reason };
  }
}
