import fs from "node:fs";
import { fieldsOf, parseJson } from "../wire/payload.ts";

const CHUNK_BYTES = 1024 * 1024;
/** A longer line is left out, which keeps memory bounded whatever the file holds. */
const MAX_LINE_BYTES = 8 * CHUNK_BYTES;
const NEWLINE = 0x0a;

export type Row = Record<string, unknown>;

/**
 * The rows of a JSON Lines file that contain one of `markers`, from byte `start` on. Other lines
 * are never decoded. A missing file has no rows, and a damaged line is an empty one.
 */
export async function* readRows(file: string, markers: string[], start = 0): AsyncGenerator<Row> {
  for await (const line of readLines(file, start)) {
    if (markers.some((marker) => line.includes(marker))) yield fieldsOf(parseJson(line.toString()));
  }
}

/** The same, for the end of the file only. */
export async function readLastRows(file: string, markers: string[]): Promise<Row[]> {
  const rows: Row[] = [];
  const start = Math.max(0, (await sizeOf(file)) - 2 * CHUNK_BYTES);
  for await (const row of readRows(file, markers, start)) rows.push(row);
  return rows;
}

/** 0 for what is missing or no regular file: reading a pipe or a device might never end. */
async function sizeOf(file: string): Promise<number> {
  const stats = await fs.promises.stat(file).catch(() => undefined);
  return stats?.isFile() ? stats.size : 0;
}

/** Each line is valid until the next is asked for: all share one buffer. */
async function* readLines(file: string, start: number): AsyncGenerator<Buffer> {
  if ((await sizeOf(file)) === 0) return;
  const handle = await fs.promises.open(file).catch(() => undefined);
  if (!handle) return;
  const buffer = Buffer.allocUnsafe(MAX_LINE_BYTES + CHUNK_BYTES);
  let position = start;
  let unfinished = 0;
  try {
    for (;;) {
      const { bytesRead } = await handle.read(buffer, unfinished, CHUNK_BYTES, position);
      if (bytesRead === 0) break;
      position += bytesRead;
      const filled = buffer.subarray(0, unfinished + bytesRead);
      let lineStart = 0;
      let end = filled.indexOf(NEWLINE, unfinished);
      for (; end !== -1; end = filled.indexOf(NEWLINE, lineStart)) {
        yield filled.subarray(lineStart, end);
        lineStart = end + 1;
      }
      // Once the start of an overlong line is dropped, its rest is no JSON and is left out too.
      unfinished =
        filled.length - lineStart > MAX_LINE_BYTES ? 0 : filled.copy(buffer, 0, lineStart);
    }
    yield buffer.subarray(0, unfinished);
  } finally {
    await handle.close();
  }
}
