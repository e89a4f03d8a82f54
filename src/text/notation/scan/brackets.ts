import { cutShort, MAX, pastLimit, unreadable } from "../entry.ts";
import type { Line, Lines } from "./lines.ts";
import { FOLD, isDigit } from "./numbers.ts";

// One forgiving parser for what JSON, Python, NumPy, Java, Prolog, Lisp, MiniZinc and Essence put in brackets.

/** A typed array is a folded run of numbers. Words and quoted text are both strings. */
export type Value = number | string | Int32Array | Group;

export interface Group {
  readonly bracket: string;
  items: Value[];
  /** The name before the bracket, as in block(1, 2). */
  readonly name?: string;
  /** The key of each item that has one. */
  keys?: (string | undefined)[];
}

export const isGroup = (value: Value | undefined): value is Group =>
  typeof value === "object" && "items" in value;

const CLOSERS: Record<string, string> = { "[": "]", "(": ")", "{": "}" };
const WORD = /(?:[^\s,;|:=()[\]{}"'\0-]|-(?!>))+/y;
const QUOTED = /"[^"\\]*(?:\\.[^"\\]*){0,9999}"|'[^']*'/y;
const ESCAPE = /\\(?:u[\da-fA-F]{4}|[nrt"\\/])/g;
const KEY_SIGN = /\s*(?:=>|->|:|=)/y;
const DECIMAL = /^-?\d+(\.\d*)?(e[+-]?\d+)?$/i;
const DATA_WORD = /^([^a-z]+|[.qxo_*#-]+|[a-z]\d*|true|false|null|none|nil|u?int\d+|float\d+|<u\d)$/i;

/** Thrown past the open brackets when they turn out to be punctuation, as in ":(" or "[I@1b6d". */
const NOT_DATA = Symbol("not data");

/** [0 1, 1 3] and [0, 1; 1, 0] are lists of lists. `cuts` is how many items come before each stronger sign. */
function nested(items: Value[], cuts: readonly number[]): Value[] {
  const [width] = cuts;
  const starts = [0, ...cuts.filter((cut) => cut < items.length)];
  const isEven = starts.length * width === items.length && starts.every((start, at) => start === width * at);
  if (!isEven || starts.length < 2 || items.some(isGroup)) return items;
  return starts.map((start) => ({ bracket: "(", items: items.slice(start, start + width) }));
}

/** The value as `JSON.parse` would give it, with words left as strings. */
export function plainValue(value: Value | undefined): unknown {
  if (!isGroup(value)) return value === "null" ? null : value;
  const items = value.items.map(plainValue);
  return value.keys ? Object.fromEntries(items.map((item, at) => [value.keys?.[at], item])) : items;
}

/** A place in the text, which a bracket may carry over many lines. */
export class Scanner {
  line: Line;
  at = 0;
  #folds = 0;
  #values = 0;
  #firstLine = 0;
  #prose: string | undefined;
  readonly #lines: Pick<Lines, "next">;

  constructor(line: Line, lines: Pick<Lines, "next">) {
    this.line = line;
    this.#lines = lines;
  }

  /** Reads the bracket that opens here. If it is only punctuation, steps over it and gives undefined. */
  group(): Group | undefined {
    const start = this.at;
    this.#values = 0;
    this.#prose = undefined;
    this.#firstLine = this.line.number;
    this.#folds = this.line.folded.length > 0 ? this.line.text.slice(0, start).split(FOLD).length - 1 : 0;
    try {
      return this.#readGroup(1);
    } catch (error) {
      if (error !== NOT_DATA) throw error;
      this.at = start + 1;
      return undefined;
    }
  }

  nextLine(): boolean {
    const line = this.#lines.next();
    if (line) [this.line, this.at, this.#folds] = [line, 0, 0];
    return line !== undefined;
  }

  match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.line.text)?.[0];
    this.at += found?.length ?? 0;
    return found;
  }

  #giveUp({ bracket, items }: Group, depth: number): never {
    const words = items.filter((item) => typeof item === "string").length;
    const isProse = this.#prose !== undefined || (depth === 1 && items.length === 0);
    const isRemark = isProse && this.line.number === this.#firstLine;
    if (items.includes("...") && !(isRemark && this.#values < 4)) throw cutShort(this.#firstLine);
    if (isRemark && (this.#values < 4 || words > 1)) throw NOT_DATA;
    throw unreadable(this.#firstLine, `a "${bracket}" is never closed, so the board may be cut short.`);
  }

  #readGroup(depth: number): Group {
    if (depth > MAX.depth) throw pastLimit(this.line.number, MAX.depth, "brackets inside one another");
    const group: Group = { bracket: this.line.text[this.at++], items: [] };
    const closer = CLOSERS[group.bracket];
    let awaitsItem = true;
    const [commas, bars]: number[][] = [[], []];
    for (;;) {
      if (this.at >= this.line.text.length) {
        const isSmiley = depth === 1 && closer === ")" && group.items.length === 0;
        if (isSmiley || this.#prose !== undefined || !this.nextLine()) this.#giveUp(group, depth);
        this.#count();
        continue;
      }
      const character = this.line.text[this.at];
      if (character === closer) break;
      if (character === ")" || character === "]" || character === "}") this.#giveUp(group, depth);
      if (character === " " || character === "\t") this.at++;
      else if (character === "," || character === ";" || character === "|") {
        if (awaitsItem && character !== "|") group.items.push("");
        if (group.items.length > 1) (character === "," ? commas : bars).push(group.items.length);
        if (awaitsItem) this.#count();
        awaitsItem = true;
        this.at++;
      } else awaitsItem = this.#readItem(group, depth);
    }
    this.at++;
    if (commas.length + bars.length > 0 && !group.keys)
      group.items = nested(group.items, bars[0] ? bars : commas);
    // A pushed array keeps room for 17 items, which a million pairs cannot spare.
    if (group.items.length === 2) group.items = [group.items[0], group.items[1]];
    return group;
  }

  #count(): void {
    if (++this.#values > MAX.values) throw pastLimit(this.line.number, MAX.values, "values in one bracket");
  }

  /** Gives true if it read a key, whose value is still to come. */
  #readItem(group: Group, depth: number): boolean {
    this.#count();
    const { text } = this.line;
    let [end, whole] = [this.at, 0];
    for (; isDigit(text.charCodeAt(end)); end++) whole = whole * 10 + text.charCodeAt(end) - 48;
    // Plain numbers skip the patterns below, which would triple the time of a long list.
    if (end > this.at && (text[end] === "," || text[end] === "]" || text[end] === ")")) {
      this.at = end;
      group.items.push(whole);
      return false;
    }
    const value = this.#readValue(depth);
    if (typeof value !== "object" && this.match(KEY_SIGN) !== undefined) {
      group.keys ??= [];
      group.keys[group.items.length] = String(value);
      this.#prose = undefined;
      return true;
    }
    group.items.push(value);
    return false;
  }

  #readValue(depth: number): Value {
    const character = this.line.text[this.at];
    if (character in CLOSERS) return this.#readGroup(depth + 1);
    if (character === FOLD) {
      this.at++;
      return this.line.folded[this.#folds++];
    }
    const quoted = this.match(QUOTED);
    if (quoted !== undefined) return quoted.slice(1, -1).replace(ESCAPE, (sign) => JSON.parse(`"${sign}"`));
    const word = this.match(WORD) ?? this.line.text[this.at++];
    if (DECIMAL.test(word)) return Number(word);
    if (this.line.text[this.at] === "(") {
      // A call, such as np.int64(3), array([1, 3]) or Queen(row=1, col=2).
      const call = this.#readGroup(depth + 1);
      const isWrapper = call.items.length === 1 || (call.keys && isGroup(call.items[0]) && !call.keys[0]);
      return isWrapper ? call.items[0] : { ...call, name: word };
    }
    if (!DATA_WORD.test(word)) this.#prose = word;
    return word;
  }
}
