// Gathers the squares of one board, which may be on one line, wrapped over several, or one to a line.
import { MAX_SIZE } from "../../../problem/board.ts";
import { pastLimit, requireFewBlocked } from "../entry.ts";
import { askAbout } from "../marks.ts";
import { askedOf, isBreak, type Run, type Runs } from "../run.ts";
import { axisIn, NumberList, type Numbers } from "../scan/numbers.ts";
import { stemOf } from "../words.ts";

function fillsBoard(run: Run): boolean {
  const [{ width, spread, context }, asked] = [run, askedOf(run)];
  return asked ? width === asked && (width > 1 || !!context.puzzle?.rules) : width > 3 && spread.max <= width;
}

/** To a judge, no label hides a whole board. */
const isBlocked = (run: Run) => run.role === "blocked" && (run.context.settings.isExact || !fillsBoard(run));

/** The queens gathered so far. */
class Queens {
  readonly list = new NumberList();
  lead: Run | undefined;
  last: Run | undefined;
  #min = 1;
  #max = 0;

  add(run: Run): void {
    this.list.add(run.values);
    this.#min = Math.min(this.#min, run.spread.min);
    this.#max = Math.max(this.#max, run.spread.max);
    this.lead ??= run;
    this.last = run;
    if (this.list.length > 2 * MAX_SIZE) throw pastLimit(run.line, MAX_SIZE, "queens on a board");
  }

  isFull(run: Run): boolean {
    const reach = run.context.puzzle?.rules ? 0 : this.#max + 1 - this.#min;
    return this.list.length / 2 >= Math.max(reach, askedOf(run) ?? 4);
  }

  /** Whether the run's queens are of this board. `gap` is the weightiest line between. */
  goesOnWith(run: Run, gap: Run | undefined): boolean {
    const { lead, last, list } = this;
    const { style, values, width, label } = run;
    if (!lead || !last) return true;
    if (run.isClosed || last.isClosed || fillsBoard(run) || (width > 1 && fillsBoard(last))) return false;
    // Squares come row by row, or else column by column, and the next board counts afresh.
    const axis = Number(list.length > 2 && list.at(2) !== list.at(0) + 1 && list.at(3) === list.at(1) + 1);
    const step = values[axis] - list.at(list.length - 2 + axis);
    const counts = step === 1;
    const [isFull, isAlike] = [this.isFull(run), stemOf(run) === stemOf(last)];
    if (values[axis] === list.at(axis) && ((isFull && step < 0) || style === "indexed" || style === "loose"))
      return false;
    if (isFull && (gap || !(isAlike || counts) || (width > 1 && run.line > last.line))) return false;
    if (gap?.kind === "text") return counts && isAlike && label !== "" && style !== "loose";
    if (style === "loose") return isAlike || (last === lead && stemOf(last).endsWith(stemOf(run)));
    // Squares by region each have a label of their own, and a puzzle's labels are looked at afterwards.
    const isOneOff = width + last.width === 2 && (last === lead || last.label !== lead.label);
    if (!isAlike) return run.context.settings.isExact || (!gap && (counts || isOneOff));
    // Two boards have rows and columns in common, and two parts of a solution have neither.
    const shares = (axis: number) => {
      const taken = axisIn(list.values, axis);
      return axisIn(values, axis).some((value) => taken.includes(value));
    };
    return (width === 1 && !gap) || list.length > 2000 || !(shares(0) && shares(1));
  }
}

const MAY_BE_SIZE =
  'this may be a size, above queens (`from: "pairs"`) or blocked squares (`from: "blocked"`).';

/** Judges write the size and the number of squares first, and may end with "0 0". Others write "8 8". */
function withoutCountLine(run: Run): Run {
  const { values, width, spread, context } = run;
  const [[n, count], { from, size }] = [values, context.settings];
  const isEnded = values.at(-1) === 0 && values.at(-2) === 0 && count === width - 2;
  const isQueen = !isEnded && (width === spread.max + 1 - spread.min || from === "pairs");
  const isCount = isEnded || count === width - 1 || (count === n && n === size);
  if (width < 2 || !isCount || isQueen || n !== spread.max || n !== (size ?? n) || context.size) return run;
  if (!from && (isEnded || count !== (size ?? count))) return run.ambiguous(MAY_BE_SIZE);
  if (!from)
    context.notes.assume(run.line, 'the first line as a size, above queens (else give `from: "blocked"`)');
  return run.with({ values: values.slice(2, isEnded ? -2 : undefined), size: n });
}

/** A third number or a broken pair on the next line spoils the squares that it stands among. */
function flawBelow(run: Run, next: Run | undefined, isAmong: boolean): Run | undefined {
  if (next?.style !== run.style || next.line > run.line + 1) return undefined;
  if (next.kind === "fault" && (next.size ?? 9) < 3) return next.with({ size: undefined });
  const isHalf =
    /^(text|number)$/.test(next.kind) && /^(\d+)\W+\S$/.exec(next.text)?.[1] === `${run.values[0] + 1}`;
  const isOdd = isAmong && run.style === "" && (isHalf || (next.kind === "list" && next.width < 4));
  return isOdd ? next.unreadable("this line among pairs is no pair of numbers.") : undefined;
}

/** The coming run past blank lines and other text, with the count of those and the weightiest of them. */
function pastGap({ aside, context }: Run, runs: Runs) {
  const isPassed = (run?: Run) =>
    isBreak(run) || (context.settings.isExact && run?.aside && run.aside !== aside);
  let [skipped, gap]: [number, Run?] = [0];
  for (; skipped < 99 && isPassed(runs.peek(skipped)); skipped++)
    if (gap?.kind !== "text" && runs.peek(skipped)?.aside === aside) gap = runs.peek(skipped);
  return { next: runs.peek(skipped), skipped, gap };
}

/** Takes the next run, if it has more of the board of `run`. */
function takeSequel(run: Run, runs: Runs, queens: Queens): Run | undefined {
  const { next, skipped, gap } = pastGap(run, runs);
  if (next?.kind !== "squares" || next.style !== run.style) return undefined;
  // To a judge, a comment's sign before only the first square is a part of its label.
  const isNextLine = !run.context.settings.isExact && next.width === 1 && next.line === run.line + 1;
  if (next.aside !== run.aside && !isNextLine) return undefined;
  return isBlocked(next) || queens.goesOnWith(next, gap) ? runs.next(skipped + 1) : undefined;
}

/** To a judge, no label hides a board, nor a part of one. */
function hiddenBoards(whole: Run): Run[] | undefined {
  const { values, blocked, context } = whole;
  if (blocked.length === 0 || context.settings.isExact) return undefined;
  const doubted = (values: Numbers) => whole.with({ values, blocked: [], isDoubted: true });
  const [all, closed] = [doubted([...values, ...blocked]), doubted(blocked)];
  return fillsBoard(all) ? [all] : fillsBoard(closed) ? [whole.with({ blocked: [] }), closed] : undefined;
}

/** `above` is a lone number just above them, which may be their size or a count. */
export function gatherSquares(first: Run, runs: Runs, above: number): Run[] {
  const { isExact, isPuzzle } = first.context.settings;
  const [queens, blocked] = [new Queens(), new NumberList()];
  let unknown: Run | undefined;
  for (let run: Run | undefined = first; run; run = takeSequel(run, runs, queens)) {
    if (isBlocked(run)) blocked.add(run.values);
    else queens.add(run);
    requireFewBlocked(run.line, blocked);
    if (run.role === "unknown") unknown ??= run;
    const flaw = flawBelow(run, runs.peek(), isPuzzle || run !== first);
    if (flaw && runs.next()) return [flaw];
  }
  const { lead = first, last = first, list } = queens;
  const whole = lead.with({ values: list.values, blocked: blocked.values, aside: last.aside });
  if (unknown && isExact && first.style !== "loose" && (isPuzzle || !queens.isFull(first)))
    return [unknown.ambiguous(askAbout(unknown.label), isPuzzle ? undefined : whole.width)];
  const { max } = whole.spread;
  if (above >= Math.max(max, 1) && whole.width < Math.max(max, 4) && !askedOf(whole)) whole.size = above;
  const mayBeHeaded = above === 0 && first.style === "" && first.width === 1;
  return hiddenBoards(whole) ?? [mayBeHeaded ? withoutCountLine(whole) : whole];
}
