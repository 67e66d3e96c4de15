import type { Mask } from "@agent-hooks/gates";
import { locateRepository } from "@agent-hooks/guards";
import {
  type AfterToolEvent,
  type Decision,
  findHost,
  type HookCall,
  type HostAdapter,
} from "@agent-hooks/protocol";
import { loadBundle } from "../code-cache.ts";
import { runGuards } from "../guard/guard-event.ts";
import { anchorEvent, hookedProject, launcherPlugin } from "./anchor.ts";
import { cachedConfig, latePolicyOf } from "./cached-config.ts";
import { claimPayload } from "./claims.ts";
import { decide, type Hooks, PASS, unreadableCall } from "./decide.ts";
import { hasOwnRegistration } from "./own-registration.ts";
import { divertStdout, readInput, STDERR, STDOUT, writeLine } from "./stdio.ts";
import { readSwitches, type Switches } from "./switches.ts";

export { warmUp } from "../guard/warm-up.ts";

/**
 * `agent-hooks hook <host>`. Throws for an unknown host only: every other outcome is a reply and
 * exit code 0, because hosts read other codes in ways of their own.
 */
export async function runHookProcess(hostName: string, input?: string): Promise<void> {
  const host = findHost(hostName);
  const text = input ?? readInput();
  const switches = readSwitches();
  const payload = parsePayload(text);
  const reply =
    payload === undefined
      ? await answerUnreadable(host, text, switches)
      : await answer(host, await host.receive(payload), text, switches);
  if (reply) writeLine(STDOUT, JSON.stringify(reply));
}

function parsePayload(text: string): unknown {
  try {
    return JSON.parse(text.trimStart());
  } catch {
    return undefined;
  }
}

async function answer(
  host: HostAdapter,
  received: HookCall,
  payload: string,
  switches: Switches,
): Promise<object | undefined> {
  const call = { ...received, event: anchorEvent(received.event, hookedProject()) };
  // A call that is guarded twice comes to no harm; a stop that is audited twice is blocked twice.
  const isDouble =
    call.caller !== host.name && call.event.kind !== "before-tool" && hasOwnRegistration(call);
  if (isDouble || isAnsweredElsewhere(call, payload)) return call.reply(PASS);
  return call.reply(await decide(call.event, lazyHooks(switches), switches));
}

function isAnsweredElsewhere({ caller, event }: HookCall, payload: string): boolean {
  if (caller !== "claude" || event.kind === "other") return false;
  return !claimPayload(payload, event, launcherPlugin() ? "plugin" : "project");
}

/** What is left of a damaged payload may still show that a tool call is waiting for our answer. */
async function answerUnreadable(
  host: HostAdapter,
  text: string,
  switches: Switches,
): Promise<object | undefined> {
  const cause = text.trim() === "" ? "no payload came on stdin" : "the payload is not valid JSON";
  writeLine(STDERR, `agent-hooks: ${cause}. \`hook ${host.name}\` is for ${host.title} to run.`);
  const call = await host.receive(salvagePayload(text));
  if (call.event.kind === "stop") {
    return call.reply({
      kind: "pass",
      notice: `agent-hooks: unverified. The audit could not run: ${cause}.`,
    });
  }
  const isGuarded = call.event.kind === "before-tool" && !switches.guardsAreOff;
  return call.reply(isGuarded ? unreadableCall(cause) : PASS);
}

/** The text fields at the start of broken JSON. */
function salvagePayload(text: string): object {
  const fields = text.slice(0, 4096).matchAll(/"(\w+)"\s*:\s*"([^"\\]*)"/g);
  return Object.fromEntries([...fields].map(([, name, value]) => [name, value]).reverse());
}

function lazyHooks({ disabled }: Switches): Hooks {
  return {
    guard: (event) => runGuards(event, { readConfig: cachedConfig, maskFor, disabled }),
    async audit(event) {
      divertStdout();
      const { exports, saveCache } = loadBundle<typeof import("./audit-hook.ts")>("audit-hook.cjs");
      const options = { policy: latePolicyOf, disabled: disabled.has("audit") };
      const { decision } = await exports.auditHook(event, options);
      // A stop has run all the code that the other events need.
      if (event.kind === "stop") saveCache();
      return decision;
    },
    afterTool,
  };
}

function maskFor(root: string): Mask {
  const { exports, saveCache } =
    loadBundle<Pick<typeof import("@agent-hooks/gates"), "maskFor">>("mask.cjs");
  saveCache();
  return exports.maskFor(root);
}

/** Mutation testing is opt-in, so only a config that asks for it need load it. */
async function afterTool(event: AfterToolEvent): Promise<Decision> {
  if (event.action.kind !== "command" || event.succeeded === false) return PASS;
  const root = locateRepository(event.cwd)?.root;
  if (root === undefined || !cachedConfig(root).config.mutation?.afterTests) return PASS;
  divertStdout();
  const { afterToolHook }: typeof import("./mutation-hook.ts") = require("./mutation-hook.cjs");
  return afterToolHook(event, root);
}
