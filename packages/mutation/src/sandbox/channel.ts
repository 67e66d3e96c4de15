import net from "node:net";
import readline from "node:readline";
import * as z from "zod/mini";
import { after, type TetheredProcess } from "./tethered.ts";

/** A worker gave no answer. */
export class WorkerLost extends Error {
  override readonly name = "WorkerLost";
  readonly how: "timed-out" | "crashed";

  constructor(how: "timed-out" | "crashed", output = "") {
    super(`The test process ${how === "crashed" ? "ended early" : "hung"}.\n${output}`.trim());
    this.how = how;
  }
}

/** Requests to one worker process and its answers, one at a time, as lines of JSON. */
export class Channel {
  readonly #socket: net.Socket;
  readonly #owner: TetheredProcess;
  readonly #lines: AsyncIterator<string>;

  constructor(socket: net.Socket, owner: TetheredProcess) {
    this.#socket = socket;
    this.#owner = owner;
    const lines = readline.createInterface({ input: socket });
    this.#lines = lines[Symbol.asyncIterator]();
    socket.on("close", () => lines.close());
    // A broken connection shows as a missing answer.
    lines.on("error", () => {});
    socket.on("error", () => {});
  }

  get isOpen(): boolean {
    return !this.#socket.destroyed;
  }

  /** Throws `WorkerLost`, after which the worker must be ended. */
  async ask<Answer>(
    request: object,
    schema: z.ZodMiniType<Answer>,
    limitMs = Number.POSITIVE_INFINITY,
  ): Promise<Answer> {
    this.#socket.write(`${JSON.stringify(request)}\n`);
    const line = await new Promise<string>((resolve, reject) => {
      const lose = (how: WorkerLost["how"]): void =>
        reject(new WorkerLost(how, this.#owner.output));
      const cancel = after(limitMs, () => lose("timed-out"));
      void this.#lines
        .next()
        .then(({ done, value }) => (done ? lose("crashed") : resolve(value)))
        .catch(() => lose("crashed"))
        .finally(cancel);
    });
    return z.parse(schema, JSON.parse(line));
  }

  close(): void {
    this.#socket.destroy();
  }
}

/** Where the processes of one worker connect. */
export class Listener {
  readonly address: string;
  readonly #server = net.createServer();
  readonly #waiting: net.Socket[] = [];
  #wake: (() => void) | undefined;
  #error: Error | undefined;

  constructor(file: string) {
    this.address = process.platform === "win32" ? `\\\\.\\pipe\\${file}` : file;
    this.#server.on("connection", (socket) => {
      this.#waiting.push(socket.on("error", () => {}));
      this.#wake?.();
    });
    this.#server.on("error", (error) => {
      this.#error = error;
    });
    this.#server.listen(this.address);
  }

  /** Stops listening when `owner` ends. Returns what waits for its next connection. */
  serve(owner: TetheredProcess): () => Promise<Channel> {
    let hasEnded = false;
    void owner.ended.then(() => {
      hasEnded = true;
      this.#server.close();
      this.#wake?.();
    });
    return async () => {
      for (;;) {
        const socket = this.#waiting.shift();
        if (socket) return new Channel(socket, owner);
        if (hasEnded) throw new WorkerLost("crashed", this.#error?.message ?? owner.output);
        await new Promise<void>((resolve) => {
          this.#wake = resolve;
        });
      }
    };
  }
}
