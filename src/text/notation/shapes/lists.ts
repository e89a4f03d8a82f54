// Gathers lists that span lines: down a column, wrapped, behind counters, or as rows and columns.
import { MAX_SIZE } from "../../../problem/board.ts";
import { pastLimit } from "../entry.ts";
import { batchRuns } from "../formats/batch.ts";
import { type Run, type Runs, sizeIn } from "../run.ts";
import { countsUp, fitsItself, NumberList, spreadOf } from "../scan/numbers.ts";
import { axisOf } from "../words.ts";

/** The most lines that are weighed together. Past that, numbers down a column are one list. */
const MAX_BLOCK = 250_000;

export const isBare = (run?: Run, mayBeClosed = false): run is Run =>
  run?.style === "" && run.values.length > 0 && !run.entry && (mayBeClosed || !run.isClosed);

/** Digits run together, as in 2413, if they could be a list. */
export function spelled(run: Run): Run | undefined {
  if (!/^\d{3,10}$/.test(run.text)) return undefined;
  const list = run.with({ kind: "list", style: "digits", values: Array.from(run.text, Number), text: "" });
  return list.spread.max <= Math.max(list.width, 4) ? list : undefined;
}

/** One number a line: lists with their digits run together, one list down a column, or sizes and counts. */
export function gatherColumn(first: Run, runs: Runs, heading: string): Run[] {
  const { settings, notes } = first.context;
  const isNext = (run?: Run) =>
    run?.kind === "number" && run.label === first.label && run.aside === first.aside;
  const gaps = Number(runs.peek()?.kind === "gap" && [1, 3, 5].every((at) => isNext(runs.peek(at))));
  const [column, block]: [NumberList, Run[]] = [new NumberList(), []];
  for (let run: Run | false | undefined = first; run; run = isNext(runs.peek(gaps)) && runs.next(gaps + 1)) {
    column.add(run.values);
    if (block.length < MAX_BLOCK) block.push(run);
    if (column.length > MAX_SIZE) throw pastLimit(run.line, MAX_SIZE, "numbers in a list");
  }
  const { values, length } = column;
  if (settings.isPuzzle && settings.from !== "list") return block;
  // The list may start on the line of its label.
  const [, lead] = /[:=] ?(\d{1,9})$/.exec(heading) ?? [];
  const led = lead && length > 2 && !spreadOf(values).isPermutation ? [Number(lead), ...values] : [];
  if (fitsItself(led) && length !== sizeIn(first.context))
    return [first.with({ kind: "list", values: led, text: "" })];
  const hasSize = length > 4 && values[0] === length - 1 && spreadOf(values.subarray(1)).isPermutation;
  if (hasSize) notes.format("a size, then a list down a column");
  const list = first.with({ kind: "list", values: values.subarray(Number(hasSize)), text: "" });
  const isTiny =
    length > 1 && length === (sizeIn(first.context) ?? length) && list.spread.isPermutation && !runs.peek();
  const isList = length > 3 ? length > MAX_BLOCK || !block.slice(0, 3).every(spelled) : isTiny;
  return isList ? [list] : block.map((run) => spelled(run) ?? run);
}

/** The one list of some lines, if none is a board by itself and together they are. */
function unwrapped([first, ...rest]: readonly Run[]): Run[] | undefined {
  const { isPuzzle, from = "" } = first.context.settings;
  const isPart = ({ values, label }: Run) => !fitsItself(values) && (label === "" || label === first.label);
  if (!rest[0] || /batch|pairs|blocked/.test(from) || !isPart(first) || !rest.every(isPart)) return undefined;
  const list = first.with({ kind: "list", values: [first, ...rest].flatMap(({ values }) => [...values]) });
  const { width, spread } = list;
  const isWhole =
    width === sizeIn(first.context) || (first.width > 3 && spread.max >= width - 1 && spread.max <= width);
  return spread.isPermutation || (isWhole && !isPuzzle) ? [list] : undefined;
}

/** The lists without the counter that each starts with, if they have one. A data frame numbers its columns too. */
function uncounted(block: readonly Run[]): Run[] | undefined {
  const lists = block.slice(Number(countsUp(block[0].values) && block[1]?.width === block[0].width + 1));
  const [{ values, width, line, context }] = lists;
  const counts =
    (values[0] < 2 || values[0] >= MAX_BLOCK) && lists.every((list, at) => list.values[0] === values[0] + at);
  if (!lists[1] || width < 5 || !counts || context.settings.from || sizeIn(context) === width)
    return undefined;
  const rests = lists.map((list) => list.with({ values: list.values.slice(1) }));
  if (!rests.some(({ spread, values }) => spread.isPermutation && !countsUp(values))) return undefined;
  context.notes.assume(line, 'a counter on each line (else give `from: "list"`)');
  return rests;
}

const THIRD_COLUMN =
  'this looks like pairs with a third column. If each line is a board, give `from: "list"`.';

function unlessTriples(block: Run[]): Run[] {
  const [[first], lists] = [block, block.filter(({ kind }) => kind === "list")];
  const { isPuzzle, from } = first.context.settings;
  const isOff = isPuzzle || (lists.some(({ spread }) => spread.max > 3) && !sizeIn(first.context));
  const areTriples = lists[1] && isOff && !from && !first.label && lists.every(({ width }) => width === 3);
  return areTriples ? [first.ambiguous(THIRD_COLUMN)] : block;
}

/** Lines of bare numbers: a list that wraps, a batch, lists behind a counter, or each a list of its own. */
export function gatherLists(first: Run, runs: Runs): Run[] {
  const block = [first];
  // One short line is the end of a list if the numbers above reach past their own line.
  const mayEnd = () =>
    runs.peek(1)?.kind !== "squares" && block.slice(-9).some(({ spread }) => spread.max > first.width);
  for (let run = runs.peek(); isBare(run) && block.length < MAX_BLOCK; run = runs.peek()) {
    if (run.aside !== first.aside || run.line > block[block.length - 1].line + 1) break;
    if (run.width < 3 && !first.context.settings.isPuzzle && (run.label || !mayEnd())) break;
    block.push(runs.next() as Run);
  }
  return unwrapped(block) ?? uncounted(block) ?? batchRuns(block) ?? unlessTriples(block);
}

const AS_ONE = 'a list of rows and a list of columns as one board (else give `from: "list"`)';
const TOO_MANY = 'these squares are too many for queens. Blocked ones need `from: "dzn"`.';

/** A list of rows and a list of columns are one board, under their names or as the two items of a tuple. */
export function withOtherAxis(run: Run, runs: Runs): Run | undefined {
  const gaps = Number(runs.peek()?.kind === "gap");
  const other = runs.peek(gaps);
  if (other?.kind !== "list" || run.context.settings.from === "list") return undefined;
  const axisIn = ({ label }: Run) => axisOf(label.replace(/(?<=..)(s|(?<=e)n)?( ?array| ?tensor)?$/, ""));
  const isTuple = /(^|[\s=])\(/.test(run.text) && other.line === run.line && runs.peek(1)?.line !== run.line;
  if (isTuple && countsUp(run.values)) run.context.notes.assume(run.line, AS_ONE);
  else if (axisIn(run) < 0 || axisIn(run) + axisIn(other) !== 1) return undefined;
  runs.next(gaps + 1);
  const [rows, columns] = axisIn(run) === 1 ? [other, run] : [run, other];
  if (rows.width !== columns.width)
    return run.unreadable(`there are ${rows.width} rows for ${columns.width} columns.`);
  const values = [...rows.values].flatMap((row, at) => [row, columns.values[at]]);
  const squares = run.with({ kind: "squares", style: "named", values, role: "plain", label: "" });
  return squares.width > 2 * squares.spread.max + 2 ? run.ambiguous(TOO_MANY) : squares;
}
