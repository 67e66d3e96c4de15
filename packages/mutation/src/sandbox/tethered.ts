import { type ChildProcess, spawn, spawnSync } from "node:child_process";

export interface Command {
  file: string;
  args: string[];
  env?: Record<string, string | undefined>;
  cwd?: string;
}

const KEPT_OUTPUT = 16 * 1024;
/**
 * Beside the program runs a shell that waits on a pipe from this process. However this process
 * ends, the pipe closes, and the shell kills the group: a worker in an endless loop would not notice.
 */
const TETHER = '(read -r _ <&3; kill -KILL 0) >/dev/null 2>&1 & exec "$@" 3<&-';

/** A process that, with all it starts, cannot outlive this one. */
export class TetheredProcess {
  /** The exit code; `undefined` if it was killed or did not start. */
  readonly ended: Promise<number | undefined>;
  readonly #child: ChildProcess;
  #output = "";
  #isStopped = false;

  constructor({ file, args, env, cwd }: Command) {
    // On Windows, Node puts its children in a job that ends with it.
    this.#child =
      process.platform === "win32"
        ? spawn(file, args, {
            cwd,
            env,
            stdio: ["ignore", "pipe", "pipe"],
            windowsVerbatimArguments: /cmd(\.exe)?$/i.test(file),
          })
        : spawn("/bin/sh", ["-c", TETHER, "sh", file, ...args], {
            cwd,
            env,
            stdio: ["ignore", "pipe", "pipe", "pipe"],
            detached: true,
          });
    for (const stream of [this.#child.stdout, this.#child.stderr]) {
      stream?.setEncoding("utf8").on("data", (text: string) => this.#keep(text));
    }
    this.ended = new Promise((resolve) => {
      this.#child.on("error", (error) => {
        this.#keep(error.message);
        resolve(undefined);
      });
      this.#child.on("exit", (code) => {
        this.stop();
        // Its last output may not have been read yet.
        setImmediate(() => {
          for (const stream of this.#child.stdio) stream?.destroy();
          resolve(code ?? undefined);
        });
      });
    });
  }

  /** The end of what it printed. */
  get output(): string {
    return this.#output;
  }

  stop(): void {
    const { pid } = this.#child;
    if (this.#isStopped || pid === undefined) return;
    this.#isStopped = true;
    if (process.platform === "win32") spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
    else killIfAlive(-pid);
  }

  /** Waits for the end, and brings it about after `limitMs`. */
  async finish(limitMs: number): Promise<{ exitCode: number | undefined; timedOut: boolean }> {
    let timedOut = false;
    const cancel = after(limitMs, () => {
      timedOut = true;
      this.stop();
    });
    const exitCode = await this.ended;
    cancel();
    return { exitCode, timedOut };
  }

  #keep(text: string): void {
    this.#output = (this.#output + text).slice(-KEPT_OUTPUT);
  }
}

export function killIfAlive(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

/** A timer that also takes `Infinity`. Returns what cancels it. */
export function after(ms: number, act: () => void): () => void {
  const timer = setTimeout(act, Math.min(ms, 2 ** 31 - 1));
  return () => clearTimeout(timer);
}
