import { EMPTY } from "../../../problem/board.ts";

/** Whole numbers as they were written, with `EMPTY` for a blank. Long lists are typed arrays. */
export type Numbers = number[] | Int32Array;

/** Stands in a line's text for a run of numbers that was taken out of it. The text has no other NUL. */
export const FOLD = "\0";

/** Past any coordinate, and still fits 32 bits. */
const HUGE = 2 ** 31 - 1;

const [ZERO, NINE, COMMA, SEMICOLON, UNDERSCORE] = Array.from("09,;_", (character) =>
  character.charCodeAt(0),
);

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

/** The digits of a text as numbers. `_` and an empty field are blanks, and each `FOLD` is the next of `folded`. */
export function scanNumbers(text: string, folded: readonly Int32Array[] = []): Numbers {
  const values: (number | Int32Array)[] = [];
  let folds = 0;
  let commas = 0;
  let value = -1;
  for (let at = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : COMMA;
    if (code >= ZERO && code <= NINE) {
      value = value < 0 ? code - ZERO : Math.min(value * 10 + code - ZERO, HUGE);
      continue;
    }
    if (value >= 0 || code === UNDERSCORE || code === 0) {
      for (; commas > 1 && values.length > 0; commas--) values.push(EMPTY);
      values.push(value >= 0 ? value : code === 0 ? folded[folds++] : EMPTY);
      commas = 0;
      value = -1;
    }
    if (code === COMMA || code === SEMICOLON) commas++;
  }
  return folds > 0 ? joinNumbers(values) : (values as number[]);
}

/** `min` and `max` are of the entries that are not blank. */
export function spreadOf(...lists: Numbers[]) {
  let [min, max, zeros, blanks] = [HUGE, EMPTY, 0, 0];
  for (let list = 0; list < lists.length; list++) {
    const values = lists[list];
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
  const { length } = values;
  const seen = length < 31 ? undefined : new Int32Array((length >> 5) + 1);
  let bits = 0;
  for (let at = 0; at < length; at++) {
    const value = values[at];
    if (value < 0 || value > length || ((seen ? seen[value >> 5] : bits) >> value) & 1) return false;
    if (seen) seen[value >> 5] |= 1 << value;
    else bits |= 1 << value;
  }
  return length > 0 && ((seen?.[0] ?? bits) & ((seen?.[length >> 5] ?? bits) >> length) & 1) === 0;
}

/** Whether a list could be a board of its own length, with a queen on it. */
export function fitsItself(values: Numbers): boolean {
  const { max } = spreadOf(values);
  return max >= 0 && max <= values.length;
}

export const countsUp = (values: Numbers) =>
  values[0] >>> 1 === 0 && values.every((value, at) => value === values[0] + at);

/** Splits first, second, first, second, … from `start` on. */
export function unzip(values: Numbers, start = 0): { firsts: Int32Array; seconds: Int32Array } {
  const [firsts, seconds] = [0, 1].map(() => new Int32Array((values.length - start) >> 1));
  for (let at = 0; at < firsts.length; at++) {
    firsts[at] = values[start + 2 * at];
    seconds[at] = values[start + 2 * at + 1];
  }
  return { firsts, seconds };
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
