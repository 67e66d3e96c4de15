import { spawnSync } from "node:child_process";

const INTERRUPTS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

const liveGroups = new Set<number>();

/** Signals a process and all it started. execa's own timeout reaches only the process itself. */
export function signalGroup(pid: number, signal: NodeJS.Signals): void {
  if (process.platform === "win32") {
    spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"], { stdio: "ignore" });
    return;
  }
  try {
    process.kill(-pid, signal);
  } catch {
    // The group has ended already.
  }
}

/**
 * A process in a group of its own no longer gets the terminal's Ctrl-C, so it is passed on from
 * here, and the group ends when we do. Returns the function that stops this.
 */
export function superviseGroup(pid: number): () => void {
  if (liveGroups.size === 0) listen();
  liveGroups.add(pid);
  return () => {
    liveGroups.delete(pid);
    if (liveGroups.size === 0) stopListening();
  };
}

function listen(): void {
  for (const signal of INTERRUPTS) process.prependListener(signal, forward);
  process.on("exit", killAll);
}

function stopListening(): void {
  for (const signal of INTERRUPTS) process.off(signal, forward);
  process.off("exit", killAll);
}

/**
 * Listening switches off Node's default of dying from the signal, and exit handlers such as
 * signal-exit restore it only when they are alone. So this steps aside while the others decide.
 */
function forward(signal: NodeJS.Signals): void {
  for (const pid of liveGroups) signalGroup(pid, signal);
  stopListening();
  if (process.listenerCount(signal) === 0) {
    killAll();
    process.kill(process.pid, signal);
    return;
  }
  process.on("exit", killAll);
  setImmediate(() => {
    stopListening();
    if (liveGroups.size > 0) listen();
  });
}

function killAll(): void {
  for (const pid of liveGroups) signalGroup(pid, "SIGKILL");
}
