import { git } from "./git.ts";
import type { Prefetch } from "./partial-clone.ts";
import { remembered } from "./remembered.ts";
import type { Repository } from "./repository.ts";

const MAX_BLOB_BYTES = 32 * 1024 * 1024;

const smallBlobs = /* @__PURE__ */ remembered<Buffer>({
  limit: 4 * 1024 * 1024,
  weigh: (content) => Math.max(content.length, 8 * 1024),
});

interface Request {
  id: string;
  resolve(content: Buffer): void;
  reject(error: unknown): void;
}

/** Returns a reader of blobs. Reads that are asked for together share a git process. */
export function blobReader(
  repository: Repository,
  prefetch?: Prefetch,
): (id: string) => Promise<Buffer> {
  let waiting: Request[] = [];
  const flush = (): void => {
    const requests = waiting;
    waiting = [];
    serve(repository, requests, prefetch).catch((error: unknown) => {
      for (const request of requests) request.reject(error);
    });
  };
  return (id) =>
    smallBlobs(
      repository,
      id,
      () =>
        new Promise((resolve, reject) => {
          if (waiting.length === 0) setImmediate(flush);
          waiting.push({ id, resolve, reject });
        }),
    );
}

async function serve(
  repository: Repository,
  requests: Request[],
  prefetch?: Prefetch,
): Promise<void> {
  await prefetch?.(requests.map(({ id }) => id));
  for (let rest = requests; rest.length > 0; ) rest = await serveUntilHuge(repository, rest);
}

/** Git is stopped at a blob that is too large. Returns the requests that come after it. */
async function serveUntilHuge(repository: Repository, requests: Request[]): Promise<Request[]> {
  const stop = new AbortController();
  let served = 0;
  const failures = new Map<Request | undefined, Error>();
  const take = answerReader((answer) => {
    const request = requests[served++];
    if (answer instanceof Error) failures.set(request, answer);
    else request?.resolve(answer);
    if (answer instanceof RangeError) stop.abort();
  });
  await git(repository, ["cat-file", "--batch=%(objectsize)", "--buffer"], {
    input: requests.map(({ id }) => `${id}\n`).join(""),
    maxOutputBytes: 64 * 1024,
    signal: stop.signal,
    onOutput(chunk, stream) {
      if (stream === "stdout" && !stop.signal.aborted) take(chunk);
    },
  }).catch((error: unknown) => {
    if (!stop.signal.aborted) throw error;
  });
  // Only now, when any damage that git met has been cleared.
  for (const [request, error] of failures) request?.reject(error);
  if (served === 0) throw new Error("git cat-file printed nothing");
  return requests.slice(served);
}

/** Reads git's output as it comes. An answer is a line with the size, the content and a newline. */
function answerReader(give: (answer: Buffer | Error) => void): (chunk: Buffer) => void {
  let chunks: Buffer[] = [];
  let lacking = 0;
  return (chunk) => {
    chunks.push(chunk);
    lacking -= chunk.length;
    if (lacking > 0) return;
    let output = Buffer.concat(chunks);
    for (let start = output.indexOf("\n") + 1; start > 0; start = output.indexOf("\n") + 1) {
      const size = Number(output.toString("latin1", 0, start));
      if (size > MAX_BLOB_BYTES) return give(new RangeError("it is larger than 32 MiB"));
      if (Number.isNaN(size)) {
        give(new Error("its content is no longer in the repository"));
        output = output.subarray(start);
        continue;
      }
      lacking = start + size + 1 - output.length;
      if (lacking > 0) break;
      give(Buffer.from(output.subarray(start, start + size)));
      output = output.subarray(start + size + 1);
    }
    chunks = [output];
  };
}
