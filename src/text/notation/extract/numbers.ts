import { quote } from "../../../base/support/text.ts";
import { EMPTY } from "../../../problem/board.ts";
import { cutShort, unreadable } from "../entry.ts";
import { rowOf } from "../formats/grid-row.ts";
import type { Settings } from "../options.ts";
import { isPermutation, type Numbers, scanNumbers, spreadOf } from "../scan/numbers.ts";
import { type Part, partOf, squaresPart } from "../span.ts";
import { isOtherData, labelOf } from "./labels.ts";

// Numbers without brackets: how their signs group them, and which words beside them are flaws.

/** People lay out small boards only, and this keeps the patterns off the long lists. */
const MAX_LAID_OUT = 20_000;

/** Whether the values count up from 0 or 1, perhaps several times over. */
export function countsUp(values: Numbers): boolean {
  if (values[0] > 1 || values[0] < 0 || (values.length > 1 && values[1] !== values[0] + 1)) return false;
  const period = values.indexOf(values[0], 1);
  const isEven = period < 0 || (period > 2 && values.length % period === 0);
  return isEven && values.every((value, at) => value === values[0] + (period < 0 ? at : at % period));
}

/** With two kinds of sign between them, numbers are pairs, several lists, or a list among other fields. */
function groupedParts(values: Numbers, text: string, line: number): Part[] | undefined {
  const signs = text.match(/(?<=\d)[^\d._]+(?=\d)/g) ?? [];
  const [inner = "", outer = ""] = signs;
  if (signs.length !== values.length - 1 || signs.every((sign) => sign === inner)) return undefined;
  const isPairs = signs.length % 2 === 1 && signs.every((sign, at) => (sign === inner) === (at % 2 === 0));
  if (isPermutation(values) && !(isPairs && inner.trim() !== outer.trim())) return undefined;
  if (isPairs && !values.includes(EMPTY)) return [squaresPart(line, "(", values)];
  const widest = signs.reduce((most, sign) => (sign.length > most.length ? sign : most));
  for (const sign of [/[|/;]/, /\t|,(?! )/, ",", widest]) {
    const lists = text.split(sign).flatMap((piece) => (/\d/.test(piece) ? [scanNumbers(piece) ?? []] : []));
    const long = lists.filter(({ length }) => length > 3);
    const isEven =
      long.length > 1 && lists.every(({ length }) => length > (sign === widest ? long[0].length - 1 : 2));
    const isField = sign instanceof RegExp && long.length === 1 && spreadOf(long[0]).max <= long[0].length;
    if (isEven || (isField && lists.length > 1 && long[0].length + lists.length - 1 === values.length))
      return (isEven ? lists : long).map((values) => partOf("numbers", line, { values, isWhole: isEven }));
  }
  return undefined;
}

/** Quotes, bars, dashes, arrows and NumPy's exponents. Two or three numbers with dashes are a range or a date. */
function respelled(text: string): Numbers | undefined {
  const isOther = /[^\d\s,;|/"'.>→eE+-]|[|.]\s*\||[ |]-[02-9]|^\s*\d+((-\d+){1,2}|(\/\d+)+)\s*$/.test(text);
  if (isOther) return undefined;
  const digits = text.replace(/\d(\.\d+)?e\+\d+/gi, (word) => String(Number(word)));
  return scanNumbers(digits.replace(/["'|]|(?<=\d)(?:[-/]| ?(?:->|→) ?)(?=\d)/g, " "));
}

/** Digits run together are cells if they are mostly noughts. So is a spreadsheet's row with one 1. */
const TIGHT_ROW =
  /\b0(?=\d{2})(?:[01]+|0*\d0*)\b|\b[01]{16}|^0[01]$|^[\s|]*([01]{4,}\b[\s|]*){2,}$|^(?=.{4})[,;\t]*1[,;\t]*$/;

/** Text that is nothing but numbers and the signs between them. */
export function numberParts(text: string, line: number, settings: Settings, folded?: readonly Int32Array[]) {
  if (text[0] >= "A" && text[0] !== "_" && text[0] !== "|") return undefined;
  if (/^[1-9]\d{0,8}$/.test(text)) return [partOf("numbers", line, { values: [Number(text)], text })];
  const isShort = text.length <= MAX_LAID_OUT && !folded?.length;
  const isCount = isShort && text.endsWith("000") && /^\s*[1-9]\d{0,2}([, ]000)+$/.test(text);
  const values =
    scanNumbers(isCount ? text.replace(/\D/g, "") : text, folded) ?? (isShort ? respelled(text) : undefined);
  const mayBeEmpty = settings.from === "list" ? /((_|-1)[\s,]+){3}/ : /(-1\D+){3}-1/;
  if (!values || (values.every((value) => value === EMPTY) && !mayBeEmpty.test(text))) return undefined;
  const { length } = values;
  const isRuler = (length > 2 || text.startsWith("    ")) && countsUp(values);
  if (isShort && !isCount && /[^\d ]|\S {2}|\b0\d|\d{10}|^[01]{4,} [01]{4}/.test(text)) {
    const mayBeRow = TIGHT_ROW.test(text) || (length > 5 && 2 * spreadOf(values).zeros >= length);
    const row = mayBeRow ? rowOf(text, line, settings) : undefined;
    if (row && (row.panels || length < 3)) return [partOf("row", line, { row })];
    const grouped = length > 3 && !isRuler && groupedParts(values, text, line);
    if (grouped) return grouped;
  }
  const shape = length === 2 && !values.includes(EMPTY) ? "squares" : "numbers";
  const written = length === 1 ? (/\d+/.exec(text)?.[0] ?? "") : text;
  return [partOf(shape, line, { values, isRuler, text: written })];
}

/** What programs and spreadsheets print in place of a number. */
const NO_VALUE =
  /^(none|null|nil|nan|undefined|-?inf(inity)?|#?n\/?a|#[a-z/0]+[!?]|\p{L}?[^#([\p{L}]*[\d.]\.?|\d\S*|[\p{L}?*\ufffd])$/iu;
const VALUES = [/^(\d+(\.0+)?\.?|-1|_|\0)$/, /^[q♛♕]?[a-z][1-9]\d?\.?$/i];

const COUNTER_OR_TIME =
  /^\s*(#?\d+[.)]\s|\p{L}{2}[\p{L} #.]*\d+\s+(?=[\p{L}-]))|( in)? [\d.]+ ?(m?s|sec\w*)\b/gu;

const tokensOf = (text: string) => text.split(/[\s,;|"']+/).filter(Boolean);

function flawIn(words: string[], around: readonly string[], settings: Settings): string | undefined {
  const least = Math.max(3, (2 * words.length) / 3);
  const kind = VALUES.find((pattern) => words.filter((word) => pattern.test(word)).length >= least);
  const fits = words.map((word) => kind?.test(word));
  const [first, last] = [fits.indexOf(true), fits.lastIndexOf(true)];
  const inner = words.find((word, at) => at > first && at < last && !fits[at] && !/^(-|and)$/.test(word));
  if (!kind || inner) return inner;
  const [before, after] = [first === 1 ? words[0] : "", words[last + 1] ?? ""];
  const isShared = (word: string) => around.some((text) => tokensOf(text).includes(word));
  const isOdd = (word: string) => /^\p{L}+\.?$/u.test(word) && labelOf(word, settings)?.role === "unknown";
  // One unknown word at an end is a value gone wrong, unless it leads a whole list that is unlike its neighbours.
  if (NO_VALUE.test(after) || (last === words.length - 2 && isOdd(after) && !isShared(after))) return after;
  const isShort = Math.max(...words.slice(1, 999).map(Number)) === words.length;
  const isGap = isShort || around.some((text) => scanNumbers(text)?.length === words.length);
  return NO_VALUE.test(before) || (isGap && isOdd(before) && !isOtherData(before)) ? before : undefined;
}

/** Throws if a clause is mostly numbers or squares, and a word keeps it from being a board. */
export function refuseStrayWord(text: string, line: number, around: readonly string[], settings: Settings) {
  const clauses = text.replace(COUNTER_OR_TIME, "").split(/[:=]/);
  for (const [at, clause] of clauses.entries()) {
    const words = tokensOf(clause).slice(0, at < clauses.length - 1 ? -1 : undefined);
    const flaw = at > 0 && isOtherData(clauses[at - 1]) ? undefined : flawIn(words, around, settings);
    if (flaw?.includes("...")) throw cutShort(line);
    const hint = /^\p{L}{2,}$/u.test(flaw ?? "") ? ` If it is a label, give \`queenMark: "${flaw}"\`.` : "";
    if (flaw)
      throw unreadable(line, `this looks like a board, but ${quote(flaw)} does not belong in one.${hint}`);
  }
}
