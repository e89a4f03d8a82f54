import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { NQueensError, quote } from "../../../base/support/errors.ts";
import { MAX_SIZE } from "../../../problem/board.ts";
import { MAX, notDecoded, pastLimit, unreadable } from "../entry.ts";
import { FOLD, scanNumbers } from "./numbers.ts";

/** Text, bytes, or bytes in chunks. A chunk is used up before the next is asked for. */
export type Source = string | Uint8Array | Iterable<Uint8Array>;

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

const NO_FOLDS: readonly Int32Array[] = [];
// biome-ignore lint/suspicious/noControlCharactersInRegex: no text holds these
const BINARY = /[\x01-\x06]/;
/** To skip such a line as other text could pass over a wrong board. */
const LOST_BETWEEN_CELLS = /\d,?\ufffd\d|^([^\ufffd ]\ufffd){3,}[^\ufffd ]$/;
const UNUSUAL = /[^\t\n\r\x20-\x7e·♛]/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: terminal colours and the old end-of-file mark are what it removes
const INVISIBLE = /\x1b\[[\d;?]*[a-z]|[\x1a\u200b-\u200f\u2060\ufeff]|\ufe0e|\ufe0f/gi;

/** Undoes what terminals and word processors add to plain text. */
function plain(text: string, line: number): string {
  if (!UNUSUAL.test(text)) return text;
  if (BINARY.test(text))
    throw unreadable(line, "this is not plain text. Save it as text or CSV, or name its `encoding`.");
  if (LOST_BETWEEN_CELLS.test(text)) throw notDecoded(line);
  return text
    .replace(INVISIBLE, "")
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[^\S\t]/g, " ")
    .replace(/[“”„]/g, '"')
    .replace(/[、،]/g, ",")
    .replace(/[‘’]/g, "'")
    .replace(/[‐-―−]/g, "-")
    .replace(/[│┃║¦]/g, "|")
    .replaceAll("…", "...");
}

/**
 * Gathers a line that spans slices. A list of 100 million queens is longer than any string can be,
 * so each slice that holds only numbers is read at once and leaves a `FOLD` in the text.
 */
class LongLine {
  #text = "";
  #rest = "";
  readonly #folded: Int32Array[] = [];
  #count = 0;

  add(slice: string, number: number): void {
    const pending = this.#rest + slice;
    // From the first separator to the end of the last whole number, so that no number is cut in two.
    let end = pending.length;
    while (end > 0 && !/^\d[ ,;\t]$/.test(pending.slice(end - 1, end + 1)) && pending.length - end < 32)
      end--;
    const isRun = this.#text !== "" && /^[ ,;\t] ?\d/.test(pending) && pending.length - end < 32;
    const values = isRun && !/[^\d ,;\t]/.test(pending.slice(0, end)) && scanNumbers(pending.slice(0, end));
    if (values) {
      this.#folded.push(new Int32Array(values));
      this.#count += values.length;
    }
    this.#text += values ? ` ${FOLD}` : pending.slice(0, end);
    this.#rest = pending.slice(end);
    if (this.#count > MAX_SIZE) throw pastLimit(number, MAX_SIZE, "numbers in a list");
    if (this.#text.length > MAX.line) throw pastLimit(number, MAX.line, "characters in a line");
  }

  end(slice: string, number: number): Line {
    return { number, text: plain(this.#text + this.#rest + slice, number), folded: this.#folded };
  }
}

export function* splitLines(source: Source | Iterable<string>, encoding?: string): Generator<Line> {
  let number = 1;
  let open: LongLine | undefined;
  let endedInReturn = false;
  for (let slice of decode(source, encoding)) {
    // A NUL would pass for a fold, so it is refused as any other control character is.
    slice = slice.replaceAll(FOLD, "\x01");
    if (slice === "") continue;
    if (endedInReturn && slice[0] === "\n") slice = slice.slice(1);
    endedInReturn = slice.endsWith("\r");
    const texts = slice.includes("\r") ? slice.split(/\r{0,2}\n|\r/) : slice.split("\n");
    const last = texts.pop() as string;
    const isPlain = texts.length > 0 && !UNUSUAL.test(slice);
    for (const text of texts) {
      yield open
        ? open.end(text, number)
        : { number, text: isPlain ? text : plain(text, number), folded: NO_FOLDS };
      open = undefined;
      number++;
    }
    if (last !== "") {
      open ??= new LongLine();
      open.add(last, number);
    }
  }
  if (open) yield open.end("", number);
}

/** A stream whose coming items can be looked at, so that a text of any length takes little memory. */
export class Lookahead<Item> {
  readonly #pull: () => Item | undefined;
  #ahead: Item[] = [];
  #start = 0;

  constructor(source: Iterable<Item>, change = (item: Item) => item) {
    const items = source[Symbol.iterator]();
    this.#pull = (item = items.next().value) => item && change(item);
  }

  next(): Item | undefined {
    if (this.#start === this.#ahead.length) return this.#pull();
    const item = this.#ahead[this.#start++];
    if (this.#start > 1000 && 2 * this.#start > this.#ahead.length)
      [this.#ahead, this.#start] = [this.#ahead.slice(this.#start), 0];
    return item;
  }

  take(count: number): Item[] {
    return Array.from({ length: count }, () => this.next() as Item);
  }

  peek(at = 0): Item | undefined {
    while (this.#ahead.length <= this.#start + at) {
      const item = this.#pull();
      if (!item) return undefined;
      this.#ahead.push(item);
    }
    return this.#ahead[this.#start + at];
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
