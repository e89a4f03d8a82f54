import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { NQueensError, quote } from "../../../base/support/errors.ts";
import { MAX_SIZE } from "../../../problem/board.ts";
import { MAX, notDecoded, pastLimit, unreadable } from "../entry.ts";
import { FOLD, scanNumbers } from "./numbers.ts";

/** Text, bytes, or bytes in chunks. A chunk is used up before the next is asked for. */
export type Source = string | Uint8Array | Iterable<Uint8Array>;

const NO_FOLDS: readonly Int32Array[] = [];
const SLICE = 1 << 16;

function decoderFor(encoding: string) {
  try {
    return new TextDecoder(encoding);
  } catch (cause) {
    const message = `\`encoding\` must be utf-8, utf-16le, utf-16be or a one-byte encoding such as windows-1252, not ${quote(encoding)}.`;
    throw new NQueensError("invalid-argument", message, { cause, option: "encoding" });
  }
}

/** The source as slices of text. A byte that does not decode becomes U+FFFD. */
export function* decode(source: Source | Iterable<string>, encoding = "utf-8"): Generator<string> {
  if (typeof source === "string") {
    for (let at = 0; at < source.length; at += SLICE) yield source.slice(at, at + SLICE);
    return;
  }
  let decoder: ReturnType<typeof decoderFor> | undefined;
  for (const chunk of source instanceof Uint8Array ? [source] : source) {
    if (typeof chunk === "string") yield* decode(chunk);
    else {
      decoder ??= decoderFor(getBOMEncoding(chunk) ?? encoding);
      for (let at = 0; at < chunk.length; at += SLICE)
        yield decoder.decode(chunk.subarray(at, at + SLICE), { stream: true });
    }
  }
  yield decoder?.decode() ?? "";
}

/** What follows the last `marker`. Line breaks stand in for the text before it, so that lines keep their numbers. */
export function* textAfter(source: Source, marker: string, encoding?: string): Generator<string> {
  let kept: string[] | undefined;
  let [tail, breaks] = ["", 0];
  const pass = (text: string) => {
    breaks += text.split("\n").length - 1;
  };
  for (const slice of decode(source, encoding)) {
    const text = tail + slice;
    const end = text.lastIndexOf(marker) + marker.length;
    if (end >= marker.length) {
      for (const earlier of kept ?? []) pass(earlier);
      pass(text.slice(tail.length, end));
      kept = [text.slice(end)];
    } else if (kept) kept.push(slice);
    else pass(slice);
    tail = text.slice(Math.max(text.length - marker.length + 1, 0));
  }
  if (!kept) throw unreadable(breaks + 1, `the text ends without ${quote(marker)}, which \`after\` names.`);
  yield* ["\n".repeat(breaks), ...kept];
}

export interface Line {
  /** Counted from 1. */
  readonly number: number;
  readonly text: string;
  /** The runs of numbers that each `FOLD` in the text stands for. */
  readonly folded: readonly Int32Array[];
  /** Its text is then without the comment's sign. */
  readonly isComment?: boolean;
}

/** How many square brackets and braces are open after the line, if `depth` were before it. */
export function depthAfter({ text, number }: Line, depth: number): number {
  for (const [bracket] of text.matchAll(/[[\]{}]/g)) {
    depth = Math.max(depth + ("[{".includes(bracket) ? 1 : -1), 0);
    if (depth > MAX.depth) throw pastLimit(number, MAX.depth, "brackets inside one another");
  }
  return depth;
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: no text holds these, and a NUL would pass for a fold
const BINARY = /[\0-\x06]/;
/** To skip such a line as other text could pass over a wrong board. */
const LOST_BETWEEN_CELLS = /\d,?\ufffd\d|^([^\ufffd \n]\ufffd){3,}[^\ufffd \n]$/m;
const UNUSUAL = /[^\t\n\r\x20-\x7e·♛─┌┐└┘]/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: terminal colours and the old end-of-file mark are what it removes
const INVISIBLE = /\x1b\[[\d;?]*[a-z]|[\x1a\u200b-\u200f\u2060\ufeff]|\ufe0e|\ufe0f/gi;

/** Undoes what terminals and word processors add to plain text. */
function plain(source: string, line: number): string {
  const text = source.replaceAll("│", "|");
  if (!UNUSUAL.test(text)) return text;
  const [binary, lost] = [text.search(BINARY), text.search(LOST_BETWEEN_CELLS)];
  const lineAt = (at: number) => line + text.slice(0, at).split("\n").length - 1;
  if (binary >= 0)
    throw unreadable(
      lineAt(binary),
      "this is not plain text. Save it as text or CSV, or name its `encoding`.",
    );
  if (lost >= 0) throw notDecoded(lineAt(lost));
  return text
    .replace(INVISIBLE, "")
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[^\S\t\r\n]/g, " ")
    .replace(/[“”„]/g, '"')
    .replace(/[、،]/g, ",")
    .replace(/[‘’]/g, "'")
    .replace(/[‐-―−]/g, "-")
    .replace(/[┃║¦]/g, "|")
    .replaceAll("…", "...");
}

/**
 * A list of 100 million queens is longer than any string can be, so each slice of a line that holds only numbers
 * is read at once, and leaves a `FOLD` in the text.
 */
export function* splitLines(source: Source | Iterable<string>, encoding?: string): Generator<Line[]> {
  let [number, head, rest, count] = [1, "", "", 0];
  let folded: Int32Array[] = [];
  for (const slice of decode(source, encoding)) {
    // The line feed of a carriage return may be in the next slice.
    const raw = rest + slice;
    const text = raw.includes("\r") ? raw.replace(/\r{1,2}\n|\r(?=\r?[^\r]|\r\r)/g, "\n") : raw;
    const end = text.includes("\n") ? text.lastIndexOf("\n") + 1 : 0;
    if (end > 0) {
      const texts = (head + plain(text.slice(0, end - 1), number)).split("\n");
      yield texts.map((text, at) => ({ number: number++, text, folded: at > 0 ? NO_FOLDS : folded }));
      [head, folded, count] = ["", [], 0];
    }
    rest = text.slice(end);
    if (rest.length < SLICE) continue;
    // Up to the end of the last whole number, so that none is cut in two.
    const cut = rest.length - (/(?<=\d)[ ,;\t]+\d*\r*$/.exec(rest.slice(-32))?.[0].length ?? 2);
    const part = rest.slice(0, cut);
    const isRun = head !== "" && /^[ ,;\t]/.test(part) && /^\D/.test(rest[cut]) && !/[^\d ,;\t]/.test(part);
    if (isRun) folded.push(new Int32Array(scanNumbers(part)));
    count += isRun ? folded[folded.length - 1].length : 0;
    [head, rest] = [head + (isRun ? ` ${FOLD}` : plain(part, number)), rest.slice(cut)];
    if (count > MAX_SIZE) throw pastLimit(number, MAX_SIZE, "numbers in a list");
    if (head.length > MAX.line) throw pastLimit(number, MAX.line, "characters in a line");
  }
  if (head + rest !== "") yield [{ number, text: head + plain(rest.replaceAll("\r", ""), number), folded }];
}

/**
 * A stream whose coming items can be looked at, so that a text of any length takes little memory.
 * They arrive in batches, since to resume each stage for each line would cost more than to read the line.
 */
export class Lookahead<Item> {
  readonly #batches: Iterator<Item[]>;
  #ahead: Item[] = [];
  #start = 0;

  constructor(batches: Iterable<Item[]>) {
    this.#batches = batches[Symbol.iterator]();
  }

  peek(at = 0): Item | undefined {
    while (this.#ahead.length <= this.#start + at) {
      const { done, value } = this.#batches.next();
      if (done) return undefined;
      if (2 * this.#start >= this.#ahead.length)
        [this.#ahead, this.#start] = [this.#ahead.slice(this.#start), 0];
      for (const item of value) this.#ahead.push(item);
    }
    return this.#ahead[this.#start + at];
  }

  /** Takes `count` items, and gives the last of them. */
  next(count = 1): Item | undefined {
    const item = this.peek(count - 1);
    if (item) this.#start += count;
    return item;
  }

  /** What `read` makes of each item. It may take the following ones too. */
  *batches<Result>(read: (item: Item) => Result | undefined): Generator<Result[]> {
    for (let item = this.next(); item; item = this.next()) {
      const batch: Result[] = [];
      for (; item; item = this.#start < this.#ahead.length && batch.length < 200 ? this.next() : undefined) {
        const result = read(item);
        if (result) batch.push(result);
      }
      yield batch;
    }
  }
}

export type Lines = Lookahead<Line>;

export const LINES_SEARCHED = 200;

/** The texts of the coming lines, with comments as blank ones, but none after a line that is very long. */
export function comingTexts(lines: Lines): string[] {
  const texts: string[] = [];
  for (let line = lines.peek(); line && texts.length < LINES_SEARCHED; line = lines.peek(texts.length))
    if (texts.push(line.isComment ? "" : line.text.slice(0, MAX.proseLine)) && line.folded.length > 0) break;
  return texts;
}
