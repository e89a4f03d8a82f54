import { EMPTY } from "../../../problem/board.ts";
import { MAX, pastLimit } from "../entry.ts";
import { axisOf } from "../words.ts";
import type { Line } from "./lines.ts";
import { FOLD } from "./numbers.ts";

const DATE = String.raw`\d{4}[-/.]\d\d[-/.]\d\d|\d\d[-/.]\d\d[-/.]\d{4}|[A-Z][a-z]{2} [ \d]\d(?= \d\d:\d\d:)`;
const TIME = String.raw`\d\d?:\d\d:\d\d(?:[.,]\d{3,9}|\.\d+)?(?: ?[AP]M|Z|[+-]\d\d:?\d\d)?|\d\d:\d\d(?![\d,:])`;

export const STAMP = `(?:(?:${DATE})T?|${TIME})`;

/** Each kind of token, under the letter that stands for it. The first that fits counts. */
const KINDS = Object.entries({
  " ": String.raw`\*\*|\band\b|(?<=\d)(?:[-/](?=\d)| - (?=\d)|\.(?![.\d]))`,
  t: STAMP,
  n: String.raw`\d(?:\.\d+)?e\+\d+|\d+(?:\.0+)?(?!\d|\.\.?\d)|\0`,
  _: String.raw`-1(?![.\d])|(?:(?<!_)_\d*|null|none|nil)(?![\p{L}_])`,
  // A number that can be no row or column.
  f: String.raw`(?<![\p{L}\d)\]])-\d[\d.]*|\d[\d.]*(?:e-\d+)?`,
  // A chess square, unless it names an entry, as in x1 = 2, or half a square, as in r1 c2.
  s: String.raw`(?!r\d+,? ?c\d|(?<=r\d+,? ?)c)[q♛♕]?[a-z][1-9]\d?(?![\p{L}\d_[(]| ?[=:] ?-?\d|\.\d)`,
  w: String.raw`[\p{L}\p{M}]+(?:_\p{L}+){0,9}_?`,
  e: String.raw`\.{3,}`,
  ":": ":=|=>|-{1,9}>|[:=→]",
  "(": String.raw`[([{]|<(?=\d)`,
  ")": String.raw`[)\]}]|(?<=\d)>`,
  "?": "[^\\s,;|\"'`&]",
});

const TOKEN = new RegExp(KINDS.map(([, source]) => `(${source})`).join("|"), "giu");

/**
 * A line as numbers, brackets, marks and words. What only parts them, such as commas and quotes, is no token.
 * `shape` has a letter for each, so that a pattern finds a board without seeing a word. Besides the kinds
 * above, `N` is a number that ends a name, and `r` and `c` are the names of the axes.
 */
export class Tokens {
  readonly shape: string;
  /** A folded run of numbers is one token. */
  readonly values: (number | Int32Array)[] = [];
  readonly #starts: number[] = [];
  readonly #ends: number[] = [];
  readonly #text: string;

  constructor({ text, folded, number }: Line) {
    const kinds: string[] = [];
    let folds = 0;
    TOKEN.lastIndex = 0;
    for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
      const { 0: token, index } = match;
      let kind = KINDS[match.indexOf(token, 1) - 1][0];
      if (kind === " ") continue;
      if (kind === "w") kind = "wrc"[axisOf(token) + 1];
      if (kind === "n" && !Number.isInteger(Number(token)) && token !== FOLD) kind = "f";
      this.values.push(kind !== "n" ? EMPTY : token === FOLD ? folded[folds++] : Number(token));
      if (kinds.push(kind === "n" && /\w/.test(text[index - 1] ?? "") ? "N" : kind) > MAX.values)
        throw pastLimit(number, MAX.values, "values in one line");
      this.#starts.push(index);
      this.#ends.push(index + token.length);
    }
    this.shape = kinds.join("");
    this.#text = text;
  }

  at(token: number): string {
    return this.#text.slice(this.#starts[token] ?? 0, this.#ends[token] ?? 0);
  }

  /** All the text after the token `from` - 1 and before the token `to`. */
  between(from: number, to = from): string {
    return this.#text.slice(this.#ends[from - 1] ?? 0, this.#starts[to]);
  }
}
