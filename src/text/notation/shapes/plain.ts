// Lines that hold only numbers, or a label and a list, as most lines of a long file do. They need no tokens.

import { isRulesLine } from "../formats/rules-line.ts";
import { type Context, numbersRun, type Run, sizeIn } from "../run.ts";
import { LINES_SEARCHED, type Line, type Lines } from "../scan/lines.ts";
import { scanNumbers } from "../scan/numbers.ts";
import { CRASH, claimIn, labelOf } from "../words.ts";

/** Numbers with one kind of sign between them, perhaps in one bracket. */
const PLAIN = /^(?:[\d ]+|[\d,]+|[\d;]+|[\d\t]+|[\d_ \0]+|[\d,\0]+|[[(]\d[\d, \0]*[\])],?)$/;

export function plainRun({ text, number, folded }: Line, context: Context): Run | undefined {
  if (!PLAIN.test(text) || (text.includes("_") && /_\w|\d_/.test(text))) return undefined;
  const style = text[0] === "[" || text[0] === "(" ? text[0] : "";
  const values = scanNumbers(style ? text.slice(1, text.endsWith(",") ? -2 : -1) : text, folded);
  const isUneven =
    values.length > 3 &&
    !folded[0] &&
    (style ? /\d \d/.test(text) && text.includes(",") : text.includes("  "));
  if (values.length === 0 || isUneven) return undefined;
  const run = numbersRun(number, context, style, values);
  if (values.length === 1) run.text = text.replace(/\D/g, "");
  return run;
}

/** Whether a list can be nothing else. One that starts with two neighbours may number the columns of a grid. */
export const isSureList = (run: Run) =>
  run.isPermutation && !run.context.settings.isPuzzle && Math.abs(run.values[1] - run.values[0]) !== 1;

const hasAskedSize = ({ shape, width, context }: Run) =>
  shape === "list" && width > 3 && width === (sizeIn(context) ?? width);

const LABEL = /^((?:\p{L}[\p{L} ]{0,40})?)#?\d{0,9}: /u;

/** The sure list after a label such as "Solution 12:", if the label says nothing else. */
export function labelledRun(line: Line, context: Context): Run | undefined {
  const label = LABEL.exec(line.text);
  const run = label && plainRun({ ...line, text: line.text.slice(label[0].length) }, context);
  if (!run || !hasAskedSize(run) || !isSureList(run)) return undefined;
  const { 1: words } = label;
  if (claimIn(words) || CRASH.test(words) || isRulesLine(line.text, context.settings)) return undefined;
  run.label = labelOf(words);
  return run;
}

/** Longer lists cost so much that the stages of reading do not show. */
const MAX_LENGTH = 1000;

/**
 * Takes the sure lists of one size and notation that open a text, since nothing later could make them other text.
 * It leaves the last of them, so that the rest of the text is read as it would be below them all.
 */
export function* leadingLists(lines: Lines, context: Context): Generator<Run> {
  const listOn = (line?: Line) =>
    line && !line.isComment && !line.folded[0] && line.text.length < MAX_LENGTH
      ? plainRun(line, context)
      : undefined;
  const first = listOn(lines.peek());
  if (!first || context.puzzle?.rules || (context.settings.from ?? "list") !== "list") return;
  const [{ width, style }, hasZero] = [first, first.values.includes(0)];
  if (!hasAskedSize(first)) return;
  const isAlike = (run: Run) =>
    run.values.length === width && run.style === style && run.values.includes(0) === hasZero;
  // A ring, since to shift an array for each line would slow the whole reading.
  const waiting: Run[] = [];
  for (let at = 0, run: Run | undefined = first; run && isAlike(run) && isSureList(run); at++) {
    if (at >= LINES_SEARCHED) {
      lines.next();
      yield waiting[at % LINES_SEARCHED];
    }
    waiting[at % LINES_SEARCHED] = run;
    run = listOn(lines.peek(Math.min(at + 1, LINES_SEARCHED)));
  }
}
