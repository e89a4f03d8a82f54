import { closeSync, openSync, readSync } from "node:fs";
import { fileError } from "./file-errors.ts";

const CHUNK_BYTES = 1 << 16;
const STANDARD_INPUT = 0;

function readWhenReady(descriptor: number, buffer: Uint8Array): number {
  for (;;) {
    try {
      return readSync(descriptor, buffer);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      // Windows ends a pipe with an error, and a pipe or terminal may be set not to block.
      if (code === "EOF") return 0;
      if (code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  }
}

/** The bytes of a file, or of standard input for `-`. Each chunk is overwritten by the next. */
export function* fileChunks(path: string): Generator<Uint8Array> {
  let descriptor = STANDARD_INPUT;
  try {
    if (path !== "-") descriptor = openSync(path, "r");
    const buffer = new Uint8Array(CHUNK_BYTES);
    for (
      let length = readWhenReady(descriptor, buffer);
      length > 0;
      length = readWhenReady(descriptor, buffer)
    )
      yield buffer.subarray(0, length);
  } catch (error) {
    throw fileError("read", path === "-" ? "standard input" : path, error);
  } finally {
    if (descriptor !== STANDARD_INPUT) closeSync(descriptor);
  }
}
