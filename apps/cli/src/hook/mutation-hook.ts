// A bundle of its own, which the guards' fast path never loads.
import type { AfterToolEvent, Decision } from "@agent-hooks/protocol";
import { loadConfig } from "../config/index.ts";
import { mutationHook } from "../mutation/hook.ts";
import { viaLauncher } from "./via-launcher.ts";

export async function afterToolHook(event: AfterToolEvent, root: string): Promise<Decision> {
  return viaLauncher(await mutationHook(event, loadConfig(root)));
}
