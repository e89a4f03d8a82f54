// Finds the lists and squares in one line, each with the words beside it as its label.
import { quote } from "../../../base/support/text.ts";
import { type Context, numbersRun, Run, type Style, sizeIn } from "../run.ts";
import type { Line } from "../scan/lines.ts";
import { FOLD, fitsItself, type Numbers, scanNumbers, spreadOf } from "../scan/numbers.ts";
import { type Token, tokensIn } from "../scan/tokens.ts";
import { axisOf, labelOf } from "../words.ts";

const CUT_SHORT = 'the list is cut short with "...". Print it in full.';
const MAY_LEAD = "the first number may belong to the label, or to the list. Give `size`.";
export const NEVER_CLOSED = "a bracket is never closed, so the board may be cut short.";

export function spoilt(run: Run, flaw: string, width?: number, advice = ""): Run {
  if (flaw === "_") return run.unreadable("a square here lacks its row or its column.", width);
  return run.unreadable(
    `this looks like a board, but ${quote(flaw)} does not belong in one.${advice}`,
    width,
  );
}

/** Numbers with one kind of sign between them, perhaps in one bracket, as on most lines of a long file. */
const PLAIN = /^(?:[\d \0]+|[\d,\0]+|[\d;]+|[\d\t]+|[[(]\d[\d,\0 ]*\d[\])],?)$/;
const UNEVEN = /\d {2}|,.*\d \d|\d \d.*,/;

export function plainRun({ text, number, folded }: Line, context: Context): Run | undefined {
  if (!PLAIN.test(text)) return undefined;
  const style = text[0] === "[" || text[0] === "(" ? text[0] : "";
  const run = numbersRun(number, context, style, scanNumbers(text, folded));
  if (run.kind === "number") run.text = text.replace(/\D/g, "");
  const isOne = run.spread.isPermutation || run.width < 4 || !UNEVEN.test(text.slice(0, 200));
  return isOne && run.width > 0 ? run : undefined;
}

/** What parts pairs, lists, or a list from other fields, each more strongly than the signs after it. */
const SIGNS = [/\. /, /["']/, /[;|]/, /\t/, /,(?! )/, /,/, /\//, / {3}/, / {2}/, / /];

/** With two kinds of sign between them, numbers are pairs, several lists, or a list among other fields. */
function groupsOf(text: string, { values, spread, context }: Run): Numbers[] | undefined {
  const [isOne, { isPuzzle }] = [spread.isPermutation && !text.includes("."), context.settings];
  if (values.length < 4 || text.includes(FOLD) || (isOne && !isPuzzle)) return undefined;
  const cuts = SIGNS.map((sign) => text.split(sign).map((part) => scanNumbers(part)));
  const groupings = cuts.map((parts) => parts.filter(({ length }) => length > 0));
  const arePairs = (parts: Numbers[]) =>
    parts.length > (isPuzzle ? 1 : 2) && parts.every(({ length }) => length === 2);
  // A label may end in a number.
  const unled = ([first, ...rest]: Numbers[]) =>
    first.length % 2 && rest[2] ? [first.slice(1), ...rest].slice(first[1] === undefined ? 1 : 0) : [];
  const pairs = groupings.find(arePairs) ?? groupings.map(unled).find(arePairs);
  if (pairs || isOne || values.length === sizeIn(context)) return pairs;
  // Two spaces may only line up the numbers.
  const hasLists = (parts: Numbers[], at: number) =>
    parts[1] &&
    (parts.every(({ length }) => length === Math.max(parts[0].length, 3)) ||
      (at < SIGNS.length - 2 && parts.some(fitsItself)));
  return groupings.find(hasLists)?.filter(({ length }) => length > 2);
}

/** A counter, a process's number or the end of a label may stand right beside a whole list. */
function trimmed(run: Run, { before, after }: Token): Run {
  const { values, width, spread, context } = run;
  if (width < 5 || spread.isPermutation) return run;
  const [size, rest, start] = [sizeIn(context), values.slice(1), values.slice(0, -1)];
  const isOther = (value: number) => value > 3 * Math.max(width, size ?? 0);
  if (isOther(values[0]) && fitsItself(rest)) return run.with({ values: rest });
  if (isOther(values[width - 1]) && /^ ?\p{L}/u.test(after) && fitsItself(start))
    return run.with({ values: start });
  const mayLead = /(\p{L} |\d:|^:)$/u.test(before) || (/\S/.test(before) && values[0] === width - 1);
  if (!mayLead || !spreadOf(rest).isPermutation || (size ?? width - 1) !== width - 1) return run;
  return size ? run.with({ values: rest }) : run.ambiguous(MAY_LEAD);
}

const NO_ENTRY = /(?<!\d)-\d[\d.]*|\b\d+\.\d+|(?<![\d.])\.\d+/;
/** One word between two parts of a list. */
const SPLIT = /^[ \t,;|]+([^\s\d,;|:=()[\]]+)[ \t,;|]*(\d+(?:[ \t,;|]+\d+)*)(?![\d:.])/;

function flawIn({ kind, text, before, after }: Token, run: Run): Run | undefined {
  const { values } = run;
  const { length } = values;
  if (length === 1 && /^\(.*,/.test(text)) return spoilt(run, "_", 1);
  if (length > 1 && (text.includes("...") || /^[\s,|]*\.{3}/.test(after)))
    return run.unreadable(CUT_SHORT, 0);
  const isOpen = kind === "numbers" && /[([{]\s*$/.test(before) && /^[\s,]*[^\s)\]}]?$/.test(after);
  if (length > 1 && isOpen) return run.unreadable(NEVER_CLOSED);
  const [flaw] = NO_ENTRY.exec(text) ?? [];
  if (length > 1 && flaw) return spoilt(run, flaw, text.split(/[\s,;|]+/).length);
  const mayBeSplit = kind === "numbers" && !fitsItself(values) && (length > 1 || !labelOf(before));
  const [, word, more] = (mayBeSplit && SPLIT.exec(after)) || [];
  const all = word && !fitsItself(scanNumbers(more)) ? [...values, 0, ...scanNumbers(more)] : [];
  return fitsItself(all) ? spoilt(run, word, all.length) : undefined;
}

function squareOf({ kind, text, before }: Token, run: Run): Run {
  const square = run.with({ kind: "squares", style: kind as Style, values: text.match(/\d+/g)?.map(Number) });
  const [flaw] = NO_ENTRY.exec(text) ?? /(?<![a-z])_/i.exec(text) ?? [];
  if (flaw) return spoilt(square, flaw, 1);
  const [name = ""] = /\p{L}+/u.exec(text) ?? /\p{L}{2,}(?= $)/u.exec(before.slice(-20)) ?? [];
  const [first, second] = square.values;
  if (kind === "chess") return square.with({ values: [first, Number.parseInt(name.slice(-1), 36) - 9] });
  // "Column 1: 3" gives the row of that column's queen, whereas `col[1] = 3` gives a column.
  if (axisOf(name) === 1) [square.style, square.values] = ["named", [second, first]];
  if (kind === "named") square.label = text.replace(/\p{L}+/gu, (word) => (axisOf(word) < 0 ? word : ""));
  else square.text = text.replace(/.*\D/, "");
  return square;
}

/** `run` has all of the token's numbers. */
function runsOfToken(token: Token, run: Run): Run[] {
  const { kind, text, before, after } = token;
  if (kind === "pairs" && run.values.length > 2) return [run.with({ kind: "squares" })];
  if (kind === "flawed") {
    const fields = text.slice(1, -1).split(/\s*[,;]\s*/);
    const flaws = fields.filter((field) => !/^["'\s]*(\d+|_)["'\s]*$/.test(field));
    if (text.includes("...")) return [run.unreadable(CUT_SHORT, 0)];
    return 2 * flaws.length > fields.length
      ? []
      : [spoilt(run, flaws[0] || "_", fields[2] ? fields.length : 1)];
  }
  if (kind === "end") return [];
  if (kind === "named" || kind === "indexed" || kind === "chess") return [squareOf(token, run)];
  const flaw = flawIn(token, run);
  if (flaw) return [flaw];
  // A lone number counts only by itself, or as digits run together.
  const isLone = /^[^\p{L}\d]*$/u.test(before) && /^\W?\s*(#.*)?$/.test(after) && text[0] !== "-";
  if (kind === "numbers" && run.values.length === 1)
    return isLone || /^\d{4,10}$/.test(text) ? [run.with({ text })] : [];
  const groups = groupsOf(text, run);
  if (groups?.[0].length === 2)
    return [run.with({ kind: "squares", style: run.style || "(", values: groups.flat() as number[] })];
  return (
    groups?.map((values) => run.with({ values, isClosed: true })) ?? [
      kind === "numbers" ? trimmed(run, token) : run,
    ]
  );
}

/** What may follow a run that ends its line: a time, a remark in brackets, a comment or a closing tag. */
const REMARK = /\([^()]*\)|\[[^[\]]*\]|(#|%|\/\/).*|<\/?\w+ ?\/?>|[\d.]+ ?m?s\b/g;
const ONE_WORD = /^[\s,;"']*(\p{L}+|[^\s\w,;.:=|()[\]{}<>"'`*])[\s,;"']*$/u;

/** `texts` are before each run, and at the end of the line. */
function label(runs: readonly Run[], texts: readonly string[]): void {
  const isInside = /[\p{L}\d]|^\s*[:?]/u.test(texts[runs.length].slice(0, 200).replace(REMARK, ""));
  // Where no word comes first, the words follow their squares. So do those up to the end of an object.
  const isTrailing = labelOf(texts[0]) === "";
  for (const [at, run] of runs.entries()) {
    const [[lead, own], [after, next]] = [texts[at], texts[at + 1]].map((text) => text.split(/\}(.*)/s, 2));
    const isSquares = run.kind === "squares";
    const before = own ?? (at > 0 && isTrailing && isSquares ? "" : lead);
    const hasAfter = next !== undefined || (isSquares && (isTrailing || at === runs.length - 1));
    run.label = [before, run.label, hasAfter ? after : ""].map(labelOf).filter(Boolean).join(" ");
    run.isInside = isInside;
    const isEnclosed = /[([{]\s*$/.test(texts[at].slice(-40)) && /^[\s,]*[)\]}]/.test(texts[at + 1]);
    run.isClosed ||= isEnclosed && run.values.length > 2 && run.style !== "named";
    if (run.kind === "list" && run.style) run.text = before;
    else if (run.kind === "list")
      run.text = (ONE_WORD.exec(after) ?? ONE_WORD.exec(at ? "" : lead))?.[1] ?? "";
  }
}

export function runsIn({ text, number: line, folded }: Line, context: Context): Run[] {
  const [runs, texts, unread]: [Run[], string[], Int32Array[]] = [[], [""], [...folded]];
  for (const token of tokensIn(text, line)) {
    const bracket = /pairs|bracket|flawed/.test(token.kind) ? token.text[0] : "";
    const style =
      bracket === "(" && /\bq(ueen)?$/.test(token.before) ? "asp" : bracket && (bracket === "[" ? "[" : "(");
    const values = scanNumbers(token.text, unread[0] && unread.splice(0, token.text.split(FOLD).length - 1));
    const found = runsOfToken(token, numbersRun(line, context, style, values));
    const [before, last, [run]] = [texts[runs.length] + token.before, runs.at(-1), found];
    const isAlike =
      run?.kind === "squares" && last?.kind === "squares" && run.style && run.style === last.style;
    if (isAlike && !run.label.trim() && /^[\s,;|"'`&]*(and |queen|q)?$/.test(before))
      (last.values as number[]).push(...run.values);
    else {
      texts.splice(-1, 1, run ? before : before + token.text, ...found.map(() => ""));
      runs.push(...found);
    }
  }
  // Two numbers in a sentence are a square if enough such sentences make a board.
  const loose = runs[0] ? [] : (texts[0].slice(0, 200).match(/(?<![\d.]|\W-)\d+(?!\.?\d)/g) ?? []);
  const sentence =
    loose[1] && !loose[3] && new Run("squares", line, context, "loose", loose.slice(-2).map(Number));
  if (sentence) return [sentence.with({ label: labelOf(texts[0]), isInside: true })];
  label(runs, texts);
  const [broken] =
    (context.settings.isPuzzle &&
      runs[0]?.kind === "squares" &&
      /[([][^)\]]{0,20}\d[^)\]]{0,20}./.exec(texts.join("]"))) ||
    [];
  if (broken) return [spoilt(runs[0], broken)];
  // A number, or a name such as Q1, beside other runs belongs to their label.
  const isName = ({ kind, style, width }: Run) => kind === "number" || (style === "chess" && width === 1);
  return runs.every(isName)
    ? runs
    : runs.filter((run) => !isName(run) || (run.style && run.style === runs.at(-1)?.style));
}
