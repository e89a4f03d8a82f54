import { once } from "node:events";
import { basename, extname } from "node:path";
import { Option } from "@commander-js/extra-typings";
import { NQueensError } from "../index.ts";
import { quote } from "../text.ts";
import { exitOnInterrupt } from "./interrupt.ts";

export type Chunk = string | Uint8Array;
type Chunks = Iterable<Chunk> | AsyncIterable<Chunk>;

const isFile = (path: string | undefined): path is string =>
  path !== undefined && path !== "-" && path !== "/dev/stdout";

export const terminalWidth = () => Math.min(process.stdout.columns || 120, 120);

/** In lower case and without the dot. */
export const extensionOf = (path = "") => extname(path).slice(1).toLowerCase();

/** Extensions that promise no format, and so get a command's usual one. */
const PLAIN_EXTENSION = /^(txt|text|out|log|dat|\d*)$/;

type Extensions<Format extends string> = Record<Format, readonly string[]>;

export const formatOfPath = <Format extends string>(
  path: string | undefined,
  extensions: Extensions<Format>,
) => (Object.keys(extensions) as Format[]).find((name) => extensions[name].includes(extensionOf(path)));

/** Its choices are the keys of a table of formats. */
export const formatFlagFor = <Format extends string>(table: Record<Format, unknown>, description: string) =>
  new Option("-f, --format <name>", description).choices(Object.keys(table) as Format[]);

export function unknownExtension(path: string, extensions: Extensions<string>): NQueensError {
  const known = [...new Set(["txt", ...Object.values(extensions).flat()])].join(", .");
  const message = `The name ${quote(basename(path))} does not tell a format that this command writes.`;
  return new NQueensError("unsupported", `${message} End it in .${known}, or give --format.`);
}

/**
 * The format that `--json`, `--format` or the extension of `--output` asks for, in that order.
 * `extensions` gives each format's own. If nothing asks for one, the command takes its default.
 */
export function formatFromFlags<Format extends string>(
  { json, format, output }: { json?: boolean; format?: NoInfer<Format>; output?: string },
  extensions: Extensions<Format>,
): Format | undefined {
  if (json && format && format !== "json")
    throw new NQueensError("invalid-argument", `Give --json or --format ${format}, not both.`);
  const chosen = format ?? (json ? ("json" as Format) : formatOfPath(output, extensions));
  if (chosen || PLAIN_EXTENSION.test(extensionOf(output))) return chosen;
  throw unknownExtension(output as string, extensions);
}

/** The OEIS calls its tables by names such as b000170.txt. */
export const isBFileName = (path = "") => /(^|[/\\])b\d{6}\.txt$/.test(path);

async function writeToStandardOutput(pieces: Chunks): Promise<void> {
  for await (const piece of pieces) {
    // Writes to a file or terminal never wait, so Ctrl-C and a closed pipe need a turn of their own.
    await (process.stdout.write(piece) ? new Promise(setImmediate) : once(process.stdout, "drain"));
  }
}

/**
 * Writes results to standard output with back-pressure, or atomically to a file. It never replaces an input
 * or a checkpoint, and unfinished output replaces nothing. `onWritten` hears which file it wrote.
 */
export function writeOutput(
  chunks: string | Chunks,
  path?: string,
  onWritten?: (path: string) => void,
): Promise<void> {
  const pieces = typeof chunks === "string" ? [chunks] : chunks;
  return exitOnInterrupt(async () => {
    if (!isFile(path)) return writeToStandardOutput(pieces);
    const written = await (await import("./output-file.ts")).writeOutputFile(path, pieces);
    onWritten?.(written);
  });
}

/** Refuses a path that cannot or must not be written, before long work would be lost to it. */
export async function requireWritable(path: string | undefined): Promise<void> {
  if (isFile(path))
    await exitOnInterrupt(async () => (await import("./output-file.ts")).requireReplaceable(path));
}

/** One line of JSON. A `bigint` becomes a decimal string, and a typed array a plain one. */
export function jsonLine(value: unknown): string {
  const plain = (_key: string, field: unknown) => {
    if (typeof field === "bigint") return String(field);
    return ArrayBuffer.isView(field) ? Array.from(field as Int32Array) : field;
  };
  return `${JSON.stringify(value, plain)}\n`;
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
