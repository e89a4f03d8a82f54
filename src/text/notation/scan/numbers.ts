import { bitCount } from "../../../base/support/bits.ts";
import { EMPTY } from "../../../problem/board.ts";

/** Whole numbers as they were written, with `EMPTY` for a blank. Long lists are typed arrays. */
export type Numbers = number[] | Int32Array;

/** Stands in a line's text for a run of numbers that was taken out of it. The text has no other NUL. */
export const FOLD = "\0";

/** Past any coordinate, and still fits 32 bits. */
const HUGE = 2 ** 31 - 1;

const [TAB, SPACE, COMMA, MINUS, DOT, ZERO, NINE, SEMICOLON, UNDERSCORE] = Array.from(
  "\t ,-.09;_",
  (character) => character.charCodeAt(0),
);

export const isDigit = (code: number) => code >= ZERO && code <= NINE;

const isSeparator = (code: number) => code === SPACE || code === COMMA || code === TAB || code === SEMICOLON;

export function joinNumbers(parts: readonly (number | Int32Array)[]): Numbers {
  if (parts.every((part) => typeof part === "number")) return parts.map((part) => Math.min(part, HUGE));
  const runs = parts.map((part) => (typeof part === "number" ? [Math.min(part, HUGE)] : part));
  const all = new Int32Array(runs.reduce((sum, run) => sum + run.length, 0));
  let at = 0;
  for (const run of runs) {
    all.set(run, at);
    at += run.length;
  }
  return all;
}

/**
 * Reads text that is nothing but whole numbers and separators. `_`, `.`, `-`, `-1` and an empty field
 * between two commas are blanks. Each `FOLD` stands for the next of `folded`.
 */
export function scanNumbers(text: string, folded: readonly Int32Array[] = []): Numbers | undefined {
  const values: (number | Int32Array)[] = [];
  let [folds, commas, at] = [0, 0, 0];
  const { length } = text;
  while (at < length) {
    let code = text.charCodeAt(at++);
    if (isSeparator(code)) {
      if (code === COMMA || code === SEMICOLON) commas++;
      continue;
    }
    for (; commas > 1 && values.length > 0; commas--) values.push(EMPTY);
    commas = 0;
    if (isDigit(code)) {
      let value = code - ZERO;
      for (; at < length; at++) {
        code = text.charCodeAt(at);
        if (!isDigit(code)) break;
        value = value * 10 + code - ZERO;
      }
      // Spreadsheets and NumPy write whole numbers as 3.0.
      if (code === DOT && text.charCodeAt(at + 1) === ZERO) for (at++; text.charCodeAt(at) === ZERO; ) at++;
      values.push(Math.min(value, HUGE));
    } else if (code === 0 && folds < folded.length) values.push(folded[folds++]);
    else if (code === UNDERSCORE || code === DOT || code === MINUS) {
      if (code === MINUS && text[at] === "1") at++;
      values.push(EMPTY);
    } else return undefined;
    if (at < length && !isSeparator(text.charCodeAt(at))) return undefined;
  }
  return folds > 0 ? joinNumbers(values) : (values as number[]);
}

/** `min` and `max` are of the entries that are not blank. */
export function spreadOf(...lists: Numbers[]) {
  let [min, max, zeros, blanks] = [HUGE, EMPTY, 0, 0];
  for (const values of lists) {
    for (let at = 0; at < values.length; at++) {
      const value = values[at];
      if (value === EMPTY) blanks++;
      else if (value < min) min = value;
      if (value > max) max = value;
      if (value === 0) zeros++;
    }
  }
  return { min, max, zeros, blanks };
}

/** Whether the values are each of 0 to n − 1, or each of 1 to n. */
export function isPermutation(values: Numbers): boolean {
  const { min, max, blanks } = spreadOf(values);
  if (blanks > 0 || min > 1 || max - min + 1 !== values.length) return false;
  const seen = new Int32Array((max >> 5) + 1);
  for (let at = 0; at < values.length; at++) seen[values[at] >> 5] |= 1 << values[at];
  return seen.reduce((sum, bits) => sum + bitCount(bits), 0) === values.length;
}

/** Splits first, second, first, second, … from `start` on. */
export function unzip(values: Numbers, start = 0): { firsts: Int32Array; seconds: Int32Array } {
  const part = (offset: number) =>
    Int32Array.from({ length: (values.length - start) >> 1 }, (_, at) => values[start + 2 * at + offset]);
  return { firsts: part(0), seconds: part(1) };
}

export const zip = (firsts: Numbers, seconds: Numbers) =>
  [...firsts].flatMap((first, at) => [first, seconds[at]]);

/** A list that grows without the 8 bytes an entry, and the ceiling, of a plain array. */
export class NumberList {
  #store = new Int32Array(16);
  length = 0;

  push(value: number): void {
    if (this.length === this.#store.length) {
      const larger = new Int32Array(2 * this.length);
      larger.set(this.#store);
      this.#store = larger;
    }
    this.#store[this.length++] = Math.min(value, HUGE);
  }

  get values(): Int32Array {
    return this.#store.subarray(0, this.length);
  }
}
