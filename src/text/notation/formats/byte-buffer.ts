const CHUNK_BYTES = 1 << 16;

/** Room for what is written between two looks at `isFull`. */
const SLACK_BYTES = 128;

/** Collects ASCII text as bytes, so that a long list of numbers never exists as strings. */
export class ByteBuffer {
  readonly #bytes: Uint8Array;
  #length = 0;

  /** `items` is roughly how many numbers will be written; a small board gets a small buffer. */
  constructor(items = Number.POSITIVE_INFINITY) {
    this.#bytes = new Uint8Array(Math.min(CHUNK_BYTES, items * 8) + SLACK_BYTES);
  }

  get isFull(): boolean {
    return this.#length > this.#bytes.length - SLACK_BYTES;
  }

  text(ascii: string): this {
    for (let at = 0; at < ascii.length; at++) this.#bytes[this.#length++] = ascii.charCodeAt(at);
    return this;
  }

  /** A whole number from 0 to 2³¹ − 1. */
  number(value: number): this {
    const bytes = this.#bytes;
    let end = this.#length + 1;
    for (let power = 10; power <= value; power *= 10) end++;
    this.#length = end;
    let rest = value | 0;
    do {
      const tens = (rest / 10) | 0;
      bytes[--end] = 48 + rest - tens * 10;
      rest = tens;
    } while (rest > 0);
    return this;
  }

  /** Hands over what was written. The chunk is the caller's own. */
  take(): Uint8Array {
    const chunk = this.#bytes.slice(0, this.#length);
    this.#length = 0;
    return chunk;
  }
}
