// Makes a list, several lists or pairs of the numbers in one token, or names their flaw.
import { NEVER_CLOSED } from "../entry.ts";
import { type Context, numbersRun, type Run, sizeIn } from "../run.ts";
import type { Line } from "../scan/lines.ts";
import { FOLD, fitsItself, type Numbers, scanNumbers, spreadOf } from "../scan/numbers.ts";
import type { Token } from "../scan/tokens.ts";
import { labelOf, roleOf } from "../words.ts";

export const CUT_SHORT = 'the list is cut short with "...". Print it in full.';
const MAY_LEAD = "the first number may belong to the label, or to the list. Give `size`.";

/** Numbers with one kind of sign between them, perhaps in one bracket. */
const PLAIN = /^(?:[\d \0]+|[\d,\0]+|[\d;]+|[\d\t]+|[[(]\d[\d,\0 ]*\d[\])],?)$/;
const UNEVEN = /\d {2}|,.*\d \d|\d \d.*,/;

/** The run of a line that is one plain token, as most lines of a long file are. */
export function plainRun({ text, number, folded }: Line, context: Context): Run | undefined {
  if (!PLAIN.test(text)) return undefined;
  const style = text[0] === "[" || text[0] === "(" ? text[0] : "";
  const run = numbersRun(number, context, style, scanNumbers(text, folded));
  if (run.kind === "number") run.text = text.replace(/\D/g, "");
  const isOne = run.spread.isPermutation || run.width < 4 || !UNEVEN.test(text.slice(0, 200));
  return isOne && run.width > 0 ? run : undefined;
}

/** A variable for one square, as a linear program's solver prints it: `x_1_2 = 1` or `x[1,2] 0`. */
const VARIABLE =
  /^\s*[a-z]\w{0,9}?(?:_|_?[[(])(\d+)(?:_|,[ _]?|\]\[)(\d+)[\])]?(?: ?[=:] ?| +)-?([01])(?:\.0*)?\s*$/i;

/** The square of a variable that is 1, or no run if it is 0. In a puzzle, a 0 may block its square. */
export function variableRuns({ text, number }: Line, context: Context): Run[] | undefined {
  const [, row, column, value] = (!context.settings.isPuzzle && VARIABLE.exec(text)) || [];
  if (!value) return undefined;
  context.notes.hasText = true;
  return value === "1" ? [numbersRun(number, context, "(", [Number(row), Number(column)])] : [];
}

/** What parts pairs, lists, or a list from other fields, each more strongly than the signs after it. */
const SIGNS = [/\. /, /["']/, /[;|]/, /\t/, /,(?! )/, /,/, /\//, / {3}/];
/** These may only line up the numbers, so they part only groups of one length. */
const SPACES = [/ {2}/, / /];

const areAll = (groups: Numbers[], length: number) => groups.every((group) => group.length === length);

/** With two kinds of sign between them, numbers are pairs, several lists, or a list among other fields. */
function regrouped(text: string, run: Run): Run[] | undefined {
  const { values, spread, context } = run;
  const [isOne, { isPuzzle }] = [spread.isPermutation && !text.includes("."), context.settings];
  if (values.length < 4 || text.includes(FOLD) || (isOne && !isPuzzle)) return undefined;
  const groupsBy = (sign: RegExp) =>
    text.split(sign).flatMap((part) => (/[\d_]/.test(part) ? [scanNumbers(part)] : []));
  const groupingsBy = (signs: RegExp[]) => signs.map(groupsBy).filter(({ length }) => length > 1);
  const bySigns = groupingsBy(SIGNS);
  const groupings = [...bySigns, ...groupingsBy(SPACES)];
  // A number too many before them is the end of a label.
  const extra = values.length % 2;
  const least = extra ? 3 : isPuzzle ? 1 : 2;
  if (
    groupings.some(([first, ...rest]) => first.length <= 2 + extra && rest.length >= least && areAll(rest, 2))
  )
    return [run.with({ kind: "squares", style: run.style || "(", values: values.slice(extra) })];
  if (isOne || values.length === sizeIn(context)) return undefined;
  const isEven = (groups: Numbers[]) => areAll(groups, Math.max(groups[0].length, 3));
  const lists = bySigns.find((groups) => groups.some(fitsItself)) ?? groupings.find(isEven);
  return lists?.filter(({ length }) => length > 2).map((list) => run.with({ values: list, isClosed: true }));
}

/** A counter, a process's number or the end of a label may stand right beside a whole list. */
function trimmed(run: Run, { kind, before, after }: Token): Run {
  const { values, width, spread, context } = run;
  if (kind !== "numbers" || width < 5 || spread.isPermutation) return run;
  const [size, rest, start] = [sizeIn(context), values.slice(1), values.slice(0, -1)];
  const isOther = (value: number) => value > 3 * Math.max(width, size ?? 0);
  if (isOther(values[0]) && fitsItself(rest)) return run.with({ values: rest });
  if (isOther(values[width - 1]) && /^ ?\p{L}/u.test(after) && fitsItself(start))
    return run.with({ values: start });
  const mayLead = /(\p{L} |\d:|^:)$/u.test(before) || (/\S/.test(before) && values[0] === width - 1);
  if (!mayLead || !spreadOf(rest).isPermutation || (size ?? width - 1) !== width - 1) return run;
  return size ? run.with({ values: rest }) : run.ambiguous(MAY_LEAD);
}

/** A negative number or a decimal. */
export const NO_ENTRY = /(?<!\d)-\d[\d.]*|\b\d+\.\d+|(?<![\d.])\.\d+/;
/** One word, and then more of the list. */
const SPLIT = /^[ \t,;|]+([^\s\d,;|:=()[\]]+)[ \t,;|]*(\d+(?:[ \t,;|]+\d+)*)(?![\d:.])/;

function flawIn({ kind, text, before, after }: Token, run: Run): Run | undefined {
  const [{ values }, isSeveral] = [run, run.values.length > 1];
  if (!isSeveral && /^\(.*,/.test(text)) return run.spoilt("_", 1);
  if (isSeveral && (text.includes("...") || /^[\s,|]*\.{3}/.test(after))) return run.unreadable(CUT_SHORT, 0);
  const [flaw] = NO_ENTRY.exec(text) ?? [];
  if (isSeveral && flaw) return run.spoilt(flaw, text.split(/[\s,;|]+/).length);
  if (kind !== "numbers") return undefined;
  if (isSeveral && /[([{]\s*$/.test(before) && /^[\s,]*[^\s)\]}]?$/.test(after))
    return run.unreadable(NEVER_CLOSED);
  const [, word, more] = SPLIT.exec(after) ?? [];
  if (!word || fitsItself(values) || fitsItself(scanNumbers(more)) || (!isSeveral && labelOf(before)))
    return undefined;
  const all = [...values, 0, ...scanNumbers(more)];
  return fitsItself(all) ? run.spoilt(word, all.length) : undefined;
}

/** `run` has all of the token's numbers. */
export function groupsIn(token: Token, run: Run): Run[] {
  const { kind, text, before, after } = token;
  const flaw = flawIn(token, run);
  if (flaw) return [flaw];
  if (kind !== "numbers" || run.values.length > 1) return regrouped(text, run) ?? [trimmed(run, token)];
  // A lone number counts only by itself, or as digits run together.
  const isFirst =
    /^[^\p{L}\d]*$/u.test(before) ||
    (sizeIn(run.context) === 1 && roleOf(labelOf(before), run.context.settings) === "queens");
  const isLone = isFirst && /^\W?\s*(#.*)?$/.test(after) && text[0] !== "-";
  return isLone || /^\d{4,10}$/.test(text) ? [run.with({ text })] : [];
}
