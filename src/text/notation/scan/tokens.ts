// Cuts a line into what may be a board or a square, and the words between. No word makes or hides a token.
import { MAX, pastLimit } from "../entry.ts";
import { AXES } from "../words.ts";

const { raw } = String;

const DATE = raw`\d{4}[-/.]\d\d[-/.]\d\d|\d\d[-/.]\d\d[-/.]\d{4}|[A-Z][a-z]{2} [ \d]\d(?= \d\d:\d\d:)`;
const TIME = raw`\d\d?:\d\d:\d\d(?:[.,]\d{3,9}|\.\d+)?(?: ?[AP]M|Z|[+-]\d\d:?\d\d)?|(?<!\d:\d\d?,? )\d\d:\d\d(?![\d,:]| \d\d?:\d)`;
export const STAMP = `(?:(?:${DATE})T?|${TIME})`;

/** Stamps, ranges, addresses and underlines have digits or blanks, but no entries. */
const NO_ENTRIES = RegExp(raw`(?<!\d)(?:${STAMP}|\d+\.\.\d+)|:\/\/\S+|__+|(?<!\w)_(?=[a-z])`, "g");

/** Writes each entry of a list as digits or as `_`, and parts two entries by a plain sign. */
const respelled = (text: string) =>
  text
    .replace(NO_ENTRIES, "@")
    .replace(/\\[,;! ]|\\n/g, (sign) => (sign === "\\n" ? " ¶ " : " "))
    .replace(/\*\*|\b(?:[a-z]+\.\w+|Some)\((\d+)\)|(?<=_)\{(\d+)\}/g, "$1$2")
    .replace(/\b(?:null|none|nil|_\d+)\b|(?<![\w)\]])-1\b(?!\.\d)/gi, "_")
    .replace(/\b\d(?:\.\d+)?e\+\d\d?\b|\b\d+\.0+\b/gi, (number) => String(Number(number)))
    .replace(/(?<=\d),? and (?=\d)|[\])](?<=[[(]\d+.)[[(](?=\d+[\])])/g, ", ")
    .replace(/\b\d+(?: ?(?:->|→|:) ?\d+){3,999}/g, (chain) => chain.replace(/\D+/g, " "));

const VALUE = raw`(?:-?\d+(?:\.\d+)?|_)`;
const ARROW = raw`["'\])]? {0,9}(?::=|=>|-{1,9}>|[:=→]) {0,9}["']?`;
const [ROW, COLUMN] = AXES.map((names) => raw`(?![ijxy]\d)(?:${names})(?:${ARROW}|[ #,;\t]{0,9})${VALUE}`);
/** It neither starts nor ends in a decimal, which is rather a time. */
const NUMBERS = raw`(?<!\w|\d\.)(?!-?\d+\.\d)-?[\d_\0](?:[\d_\0 \t,;|/."'&-]*[\d_\0])?(?![\d_]|\.\d)(?<!\d\.\d{1,20})`;
const FIELD = raw`\s{0,9}(?:[^\s,;=()[\]{}]{1,40}\s{0,9})?`;

/** The first kind that fits counts. */
const KINDS = {
  /** row 1, column 2 */
  named: raw`(?<!\p{L})(?:${ROW}[^\d)\]}]{0,40}?(?<!\p{L})${COLUMN}|${COLUMN}[^\d)\]}]{0,40}?(?<!\p{L})${ROW})(?!\d|[ ,]+\d)`,
  /** x[1] = 2, 1: 2, 1. 2 or x1[2], unless the value starts a list */
  indexed: raw`(?<![\d.]|\d_)(?:[[(]?\d+${ARROW}|\d+\. +|(?<=^\s{0,9}|\w[[(])\d+\) *)${VALUE}(?!\.?\d|[\s,;|"']+${VALUE}(?!\d|${ARROW}[-\d_]|\)))|(?<=[a-z_])\d+[[(]\d+[\])]`,
  /** As many pairs as follow one another, since a line may have thousands. */
  pairs: raw`[([]\d+, ?\d+[)\]](?:,? ?[([]\d+, ?\d+[)\]]){0,999}`,
  bracket: raw`[([{<][\s|"']*${NUMBERS}["'.,|\s]*[)\]}>]`,
  /** A bracket of single values, of which some are numbers. */
  flawed: raw`[([{](?![^)\]}]{0,99}:\s*[-\w"'])(?=[^)\]}]{0,99}(?<![\w.])\d+(?![\w.]))(?:${FIELD}[,;]){1,999}${FIELD}[)\]}]`,
  chess: raw`(?<![\p{L}\d_])[q♛♕]?[a-z][1-9]\d?(?![\p{L}\d_[(]|["']? ?[=:] ?[-\d[(]|\.\d)`,
  numbers: NUMBERS,
};
const NAMES = Object.keys(KINDS) as (keyof typeof KINDS)[];
const TOKEN = RegExp(`(${Object.values(KINDS).join(")|(")})`, "giu");

/** `before` is the text since the token before, and `after` the start of the rest of the line. */
export type Token = Readonly<{
  kind: keyof typeof KINDS | "end";
  text: string;
  before: string;
  after: string;
}>;

/** The last token is the end of the line. */
export function tokensIn(source: string, line: number): Token[] {
  const [text, tokens]: [string, Token[]] = [respelled(source), []];
  let end = 0;
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const [kind, before] = [NAMES[match.indexOf(match[0], 1) - 1], text.slice(end, match.index)];
    end = TOKEN.lastIndex;
    if (tokens.push({ kind, text: match[0], before, after: text.slice(end, end + 200) }) > MAX.values)
      throw pastLimit(line, MAX.values, "lists and squares in one line");
  }
  return [...tokens, { kind: "end", text: "", before: text.slice(end), after: "" }];
}
