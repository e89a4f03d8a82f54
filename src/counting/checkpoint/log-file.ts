import { createReadStream } from "node:fs";
import { type FileHandle, open, stat, truncate } from "node:fs/promises";
import { dirname } from "node:path";
import zlib from "node:zlib";
import { fileError } from "../../base/platform/files/file-errors.ts";
import { oldNodeError } from "../../base/platform/host.ts";
import { NQueensError } from "../../base/support/errors.ts";

/** Not imported by name, which would keep the whole package from loading on a Node that lacks it. */
export function crc32(text: string, earlier: number): number {
  if (!zlib.crc32) throw oldNodeError("Checkpoints");
  return zlib.crc32(text, earlier);
}

/** Whether a file is at this path. Anything else that is there, such as a folder or a device, is refused. */
export async function isFileAt(path: string): Promise<boolean> {
  const found = await stat(path).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "ENOENT") throw fileError("read", path, error);
  });
  if (!found || found.isFile()) return Boolean(found);
  const kind = found.isDirectory() ? "a folder" : "not an ordinary file";
  throw new NQueensError("invalid-input", `Cannot use ${path}: it is ${kind}.`);
}

/**
 * Streams a file's lines with their line ends, one character per byte. The last may have no end.
 * A line that grows past `maxLength` is given as it is, and is the last.
 */
export async function* readLines(path: string, maxLength: number): AsyncGenerator<string> {
  let rest = "";
  try {
    for await (const chunk of createReadStream(path, "latin1") as AsyncIterable<string>) {
      let start = 0;
      for (let end = chunk.indexOf("\n"); end >= 0; end = chunk.indexOf("\n", start)) {
        yield rest + chunk.slice(start, end + 1);
        rest = "";
        start = end + 1;
      }
      rest += chunk.slice(start);
      if (rest.length > maxLength) break;
    }
  } catch (error) {
    throw fileError("read", path, error);
  }
  if (rest) yield rest;
}

/** A new file's name survives a power cut only once its folder is flushed. Windows cannot do that. */
async function flushFolder(path: string): Promise<void> {
  const folder = await open(path).catch(() => undefined);
  await folder?.sync().catch(() => undefined);
  await folder?.close();
}

/** A file that only grows. Each addition is on the disk before its promise resolves. */
export class LogFile {
  readonly #path: string;
  #file: FileHandle | undefined;
  #length: number;

  /** The file is untouched until the first addition, which drops whatever follows `length` bytes. */
  constructor(path: string, length: number) {
    this.#path = path;
    this.#length = length;
  }

  async append(text: string): Promise<void> {
    try {
      const file = this.#file ?? (await this.#open());
      const { size, nlink } = await file.stat();
      if (size !== this.#length || nlink === 0) throw new Error("another program has changed or removed it");
      await file.appendFile(text).catch(async (error) => {
        await file.truncate(this.#length).catch(() => undefined);
        throw error;
      });
      await file.datasync();
      this.#length += Buffer.byteLength(text);
    } catch (error) {
      throw fileError("write", this.#path, error);
    }
  }

  async #open(): Promise<FileHandle> {
    this.#file = await open(this.#path, "a");
    // Windows cannot shorten a file through a handle that only appends.
    await truncate(this.#path, this.#length);
    await flushFolder(dirname(this.#path));
    return this.#file;
  }

  async close(): Promise<void> {
    await this.#file?.close();
  }
}
