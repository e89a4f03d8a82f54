import { once } from "node:events";
import { extname } from "node:path";
import { setImmediate } from "node:timers/promises";
import { NQueensError } from "../index.ts";
import { requireWritable as requireWritableFile, writeAtomically } from "../node.ts";
import { exitOnInterrupt } from "./interrupt.ts";

export type Chunk = string | Uint8Array;
type Chunks = Iterable<Chunk> | AsyncIterable<Chunk>;

const isFile = (path: string | undefined): path is string => path !== undefined && path !== "-";

export const terminalWidth = () => Math.min(process.stdout.columns || 120, 120);

/** In lower case and without the dot. */
export const extensionOf = (path = "") => extname(path).slice(1).toLowerCase();

/**
 * The format that `--json`, `--format` or the extension of `--output` asks for, in that order.
 * `extensions` gives each format's own. If nothing asks for one, the command takes its default or refuses.
 */
export function formatFromFlags<Format extends string>(
  { json, format, output }: { json?: boolean; format?: NoInfer<Format>; output?: string },
  extensions: Record<Format, readonly string[]>,
): Format | undefined {
  if (json && format && format !== "json")
    throw new NQueensError("invalid-argument", `Give --json or --format ${format}, not both.`);
  const names = Object.keys(extensions) as Format[];
  return (
    format ?? names.find((name) => (json ? name === "json" : extensions[name].includes(extensionOf(output))))
  );
}

async function writeToStandardOutput(pieces: Chunks): Promise<void> {
  for await (const piece of pieces) {
    // Writes to a file or terminal never wait, so Ctrl-C and a closed pipe need a turn of their own.
    await (process.stdout.write(piece) ? setImmediate() : once(process.stdout, "drain"));
  }
}

/** Writes results to standard output with back-pressure, or atomically to a file. */
export function writeOutput(chunks: string | Chunks, path?: string): Promise<void> {
  const pieces = typeof chunks === "string" ? [chunks] : chunks;
  return exitOnInterrupt(async () => {
    if (!isFile(path)) return writeToStandardOutput(pieces);
    await writeAtomically(path, pieces);
  });
}

/** Refuses a path that cannot be written, before long work would be lost to it. */
export async function requireWritable(path: string | undefined): Promise<void> {
  if (isFile(path)) await requireWritableFile(path);
}

/** One line of JSON. A `bigint` becomes a decimal string, and a typed array a plain one. */
export function jsonLine(value: unknown): string {
  const plain = (_key: string, field: unknown) => {
    if (typeof field === "bigint") return String(field);
    return ArrayBuffer.isView(field) ? Array.from(field as Int32Array) : field;
  };
  return `${JSON.stringify(value, plain)}\n`;
}

const ITEMS_PER_CHUNK = 4096;

/** What stands between the brackets of a JSON array that may outgrow a string. An undefined item is left out. */
export function* jsonItems(length: number, itemAt: (at: number) => unknown): Generator<string> {
  for (let at = 0, comma = ""; at < length; comma = ",") {
    const items = [];
    while (at < length && items.length < ITEMS_PER_CHUNK) {
      const item = itemAt(at++);
      if (item !== undefined) items.push(item);
    }
    if (items.length > 0) yield comma + JSON.stringify(items).slice(1, -1);
  }
}

const BATCH_LENGTH = 1 << 16;

/** Joins small texts, since a write for each board of a long list would cost more than its check. */
async function* batched(chunks: Chunks): AsyncGenerator<Chunk> {
  let text = "";
  try {
    for await (const chunk of chunks) {
      const isSmall = typeof chunk === "string" || chunk.length < 1024;
      if (isSmall) text += typeof chunk === "string" ? chunk : Buffer.from(chunk).toString();
      if (isSmall && text.length < BATCH_LENGTH && !process.stdout.isTTY) continue;
      const full = text;
      text = "";
      yield full;
      if (!isSmall) yield chunk;
    }
  } catch (error) {
    yield text;
    throw error;
  }
  yield text;
}

/**
 * As `writeOutput`, for chunks whose making may block on input. It leaves Ctrl-C to the system where it
 * can, since a handler of ours would not run until the input came.
 */
export async function writeWhileReading(chunks: Chunks, path?: string): Promise<void> {
  await (isFile(path) ? writeOutput(batched(chunks), path) : writeToStandardOutput(batched(chunks)));
}
