/** Keeps the start and the end of a stream, where tools put the cause and the summary. */
export class BoundedOutput {
  readonly #half: number;
  readonly #head: Buffer[] = [];
  readonly #tail: Buffer[] = [];
  #headBytes = 0;
  #tailBytes = 0;
  #totalBytes = 0;

  constructor(maxBytes: number) {
    this.#half = Math.ceil(maxBytes / 2);
  }

  get truncated(): boolean {
    return this.#totalBytes > this.#half * 2;
  }

  add(chunk: Buffer): void {
    this.#totalBytes += chunk.length;
    const forHead = chunk.subarray(0, this.#half - this.#headBytes);
    if (forHead.length > 0) this.#head.push(forHead);
    this.#headBytes += forHead.length;

    const forTail = chunk.subarray(forHead.length);
    if (forTail.length === 0) return;
    this.#tail.push(forTail);
    this.#tailBytes += forTail.length;
    while (this.#tail[0] && this.#tailBytes - this.#tail[0].length >= this.#half) {
      this.#tailBytes -= this.#tail[0].length;
      this.#tail.shift();
    }
  }

  text(encoding: BufferEncoding): string {
    if (!this.truncated) return Buffer.concat([...this.#head, ...this.#tail]).toString(encoding);
    const head = Buffer.concat(this.#head).toString(encoding);
    const tail = Buffer.concat(this.#tail).subarray(-this.#half).toString(encoding);
    return `${head}\n[${this.#totalBytes - this.#half * 2} bytes left out]\n${tail}`;
  }
}
