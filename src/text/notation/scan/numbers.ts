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
  if (folded[0])
    return joinNumbers(
      text.split(FOLD).flatMap((part, at) => [...scanNumbers(part), ...folded.slice(at, at + 1)]),
    );
  const values: number[] = [];
  for (let at = 0, commas = 0; at < text.length; at++) {
    let code = text.charCodeAt(at);
    if ((code >= ZERO && code <= NINE) || code === UNDERSCORE) {
      let value = code === UNDERSCORE ? EMPTY : 0;
      for (; code >= ZERO && code <= NINE; code = ++at < text.length ? text.charCodeAt(at) : 0)
        value = 10 * value + code - ZERO;
      for (; commas > 1 && values.length > 0; commas--) values.push(EMPTY);
      values.push(Math.min(value, HUGE));
      commas = 0;
    }
    if (code === COMMA || code === SEMICOLON) commas++;
  }
  return values;
}

export type Spread = ReturnType<typeof spreadOf>;

/** `min` and `max` leave out the blanks. A permutation has each of 0 to n − 1, or each of 1 to n. */
export function spreadOf(values: Numbers) {
  const { length } = values;
  let [min, max, zeros, blanks, bits] = [HUGE, EMPTY, 0, 0, 0];
  for (let at = 0; at < length; at++) {
    const value = values[at];
    if (value === EMPTY) blanks++;
    else min = Math.min(min, value);
    max = Math.max(max, value);
    zeros += Number(value === 0);
    bits |= 1 << value;
  }
  const spans = blanks === 0 && min <= 1 && max - min === length - 1;
  const isPermutation = spans && (length < 30 ? bits >> min === (1 << length) - 1 : areDistinct(values));
  return { min, max, zeros, blanks, isPermutation };
}

function areDistinct(values: Numbers): boolean {
  const seen = new Int32Array((values.length >> 5) + 1);
  for (let at = 0; at < values.length; at++) {
    if ((seen[values[at] >> 5] >> values[at]) & 1) return false;
    seen[values[at] >> 5] |= 1 << values[at];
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
