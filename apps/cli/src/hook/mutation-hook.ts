// A bundle of its own, which the guards' fast path never loads.
import type { AfterToolEvent, Decision } from "@agent-hooks/protocol";
import { parseConfig } from "../config/index.ts";
import { mutationHook } from "../mutation/hook.ts";
import { viaLauncher } from "./via-launcher.ts";

export async function afterToolHook(
  event: AfterToolEvent,
  configFile: Uint8Array,
): Promise<Decision> {
  return viaLauncher(await mutationHook(event, parseConfig(configFile)));
}
