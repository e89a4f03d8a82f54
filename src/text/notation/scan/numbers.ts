import { EMPTY } from "../../../problem/board.ts";

/** Whole numbers as they were written, with `EMPTY` for a blank. Long lists are typed arrays. */
export type Numbers = number[] | Int32Array;

/** Stands in a line's text for a run of numbers that was taken out of it. The text has no other NUL. */
export const FOLD = "\0";

/** Past any coordinate, and still fits 32 bits. */
const HUGE = 2 ** 31 - 1;

const [ZERO, NINE, COMMA, SEMICOLON, UNDERSCORE] = Array.from("09,;_", (sign) => sign.charCodeAt(0));

export function joinNumbers(parts: readonly (number | Int32Array)[]): Numbers {
  if (parts.every((part) => typeof part === "number")) return parts.map((part) => Math.min(part, HUGE));
  const runs = parts.map((part) => (typeof part === "number" ? [part] : part));
  const all = new NumberList(runs.reduce((sum, run) => sum + run.length, 0));
  for (const run of runs) all.add(run);
  return all.values;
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

export type Spread = ReturnType<typeof spreadOf>;

/** `min` and `max` leave out the blanks. A permutation has each of 0 to n − 1, or each of 1 to n. */
export function spreadOf(values: Numbers) {
  const { length } = values;
  let [min, max, zeros, blanks] = [HUGE, EMPTY, 0, 0];
  for (let at = 0; at < length; at++) {
    const value = values[at];
    if (value === EMPTY) blanks++;
    else if (value < min) min = value;
    if (value > max) max = value;
    if (value === 0) zeros++;
  }
  const isPermutation = blanks === 0 && min <= 1 && max - min === length - 1 && areDistinct(values);
  return { min, max, zeros, blanks, isPermutation };
}

/** For values from 0 to the length. A short list needs no array of bits. */
function areDistinct(values: Numbers): boolean {
  const seen = values.length < 31 ? undefined : new Int32Array((values.length >> 5) + 1);
  for (let at = 0, bits = 0; at < values.length; at++) {
    const value = values[at];
    if (((seen ? seen[value >> 5] : bits) >> value) & 1) return false;
    if (seen) seen[value >> 5] |= 1 << value;
    else bits |= 1 << value;
  }
  return true;
}

/** Whether a list could be a board of its own length, which is past the sizes that have no solution. */
export function fitsItself(values: Numbers): boolean {
  const { max } = spreadOf(values);
  return values.length > 3 && max >= 0 && max <= values.length;
}

export const countsUp = (values: Numbers) =>
  values[0] >>> 1 === 0 && values.every((value, at) => value === values[0] + at);

/** The firsts, with `axis` 0, or the seconds of first, second, first, second, and so on. */
export function axisIn(values: Numbers, axis: number): Int32Array {
  const taken = new Int32Array(values.length >> 1);
  for (let at = 0; at < taken.length; at++) taken[at] = values[2 * at + axis];
  return taken;
}

/** A list that grows without the 8 bytes an entry, and the ceiling, of a plain array. */
export class NumberList {
  #store: Int32Array;
  length = 0;

  constructor(room = 16) {
    this.#store = new Int32Array(room);
  }

  add(values: ArrayLike<number>): void {
    if (this.length + values.length > this.#store.length) {
      const larger = new Int32Array(2 * this.#store.length + values.length);
      larger.set(this.#store);
      this.#store = larger;
    }
    for (let at = 0; at < values.length; at++) this.#store[this.length++] = Math.min(values[at], HUGE);
  }

  at(index: number): number {
    return this.#store[index];
  }

  get values(): Int32Array {
    return this.#store.subarray(0, this.length);
  }
}
