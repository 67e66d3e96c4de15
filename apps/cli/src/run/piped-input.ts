import fs from "node:fs";
import { PassThrough, type Readable } from "node:stream";

export interface PipedInput {
  /** This process's stdin, for the first attempt. */
  stream: Readable | undefined;
  /** What has come through it, for the later ones. */
  text(): string;
  close(): void;
}

/** A program that starts us often leaves a socket open and silent, where it means no input. */
const SILENT_SOCKET_MS = 1000;
const MAX_KEPT_BYTES = 16 * 1024 * 1024;

/** Lets `cat prompt.md | agent-hooks run -- agent` work as it does without the wrapper. */
export function pipedInput(): PipedInput {
  const source = fs.fstatSync(0);
  if (!source.isFIFO() && !source.isFile() && !source.isSocket()) {
    return { stream: undefined, text: () => "", close: () => undefined };
  }
  const stream = new PassThrough();
  const chunks: Buffer[] = [];
  let bytes = 0;
  const close = (): void => {
    clearTimeout(patience);
    process.stdin.unpipe(stream).destroy();
    stream.end();
  };
  const patience = source.isSocket() ? setTimeout(close, SILENT_SOCKET_MS) : undefined;
  process.stdin.on("error", close).on("data", (chunk: Buffer) => {
    clearTimeout(patience);
    bytes += chunk.length;
    if (bytes <= MAX_KEPT_BYTES) chunks.push(chunk);
  });
  process.stdin.pipe(stream);
  return { stream, text: () => Buffer.concat(chunks).toString(), close };
}
