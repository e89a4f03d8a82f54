// Gathers the runs of neighbouring lines into candidates: pairs, numbers down a column, and wrapped lists.
import { MAX_SIZE } from "../../../problem/board.ts";
import { wantedOf } from "../../../problem/problem.ts";
import { ambiguous, MAX, pastLimit, unreadable } from "../entry.ts";
import { batchRuns } from "../formats/batch.ts";
import { askAbout } from "../marks.ts";
import { type Run, sizeIn } from "../run.ts";
import { Lookahead } from "../scan/lines.ts";
import {
  countsUp,
  fitsItself,
  isPermutation,
  joinNumbers,
  NumberList,
  type Numbers,
  spreadOf,
  zip,
} from "../scan/numbers.ts";
import { axisOf, labelOf, roleOf } from "../words.ts";

type Runs = Lookahead<Run>;

/** The most lines that are weighed together. */
const MAX_BLOCK = 100_000;

const isBare = (run?: Run): run is Run =>
  run?.style === "" && run.values.length > 0 && !run.entry && !run.isClosed;
const isBreak = (run?: Run) => run?.shape === "gap" || run?.shape === "text";

/** A label without the letters that only number it, so that "Region A" and "Region B" are alike. */
export const stemOf = ({ label }: Run) => label.replace(/(^| ).(?= |$)/gu, "").trim();

/** Gives each run the role that its label, or the heading above it, names. */
function withRoles(): (run: Run) => Run {
  let [heading, isFirst, isUsed]: [Run | undefined, boolean, boolean] = [undefined, true, false];
  return (run) => {
    const {
      shape,
      text,
      context: { settings },
    } = run;
    if (shape === "text") {
      const label = labelOf(text);
      const role = roleOf(label, settings);
      // A sentence is a title if it comes first, and a remark in a comment. Elsewhere it may be about the squares below.
      const isHeading =
        /:\s*$/.test(text) || role === "blocked" || label.split(" ").length < 3 || !(isFirst || run.aside);
      if (isHeading || !run.aside)
        [heading, isUsed] = [isHeading ? run.with({ label, role }) : undefined, false];
    } else if (
      shape === "size" ||
      run.entry ||
      (shape === "gap" && (isUsed || isFirst) && !/:\s*$/.test(heading?.text ?? ""))
    )
      heading = undefined;
    else if (shape !== "gap") {
      if (run.label !== "") run.role = roleOf(run.label, settings);
      const isHeaded =
        heading &&
        (shape === "squares"
          ? !isUsed || heading.style === run.style
          : /:\s*$/.test(heading.text) && heading.role !== "blocked");
      if (run.role !== "plain")
        heading = shape === "squares" && run.place === "alone" && run.role === "blocked" ? run : undefined;
      else if (heading && isHeaded && run.style !== "asp") {
        [run.role, heading.style] = [heading.role, run.style];
        if (shape === "squares" && settings.isExact) run.label = heading.label;
      }
      isUsed = true;
    }
    isFirst &&= isBreak(run);
    return run;
  };
}

/** Digits run together, as in 2413, if they could be a list. */
function spelled(run: Run): Run | undefined {
  const values = Array.from(run.text, Number);
  const isList = /^\d{3,10}$/.test(run.text) && spreadOf(values).max <= Math.max(values.length, 4);
  return isList ? run.with({ shape: "list", style: "digits", values }) : undefined;
}

/** One number a line: lists with their digits run together, one list down a column, or sizes and counts. */
function* gatherNumbers(first: Run, runs: Runs): Generator<Run> {
  const { settings, notes } = first.context;
  const [column, head] = [new NumberList(), [first]];
  column.push(first.values[0]);
  const isNext = (run?: Run) =>
    run?.shape === "number" &&
    run.label === first.label &&
    run.place === first.place &&
    run.aside === first.aside;
  const isSpaced = runs.peek()?.shape === "gap" && [1, 3, 5].every((at) => isNext(runs.peek(at)));
  while (isNext(runs.peek(Number(isSpaced))) && (!isSpaced || runs.peek()?.shape === "gap")) {
    if (isSpaced) runs.next();
    const run = runs.next() as Run;
    column.push(run.values[0]);
    if (head.length < 2 * MAX_BLOCK + 2) head.push(run);
    else if (settings.isPuzzle || head.slice(0, 9).every(spelled))
      yield* head.splice(0, MAX_BLOCK, run).map((each) => spelled(each) ?? each);
    if (column.length > MAX_SIZE) throw pastLimit(run.line, MAX_SIZE, "numbers in a list");
  }
  const { values, length } = column;
  const isTable =
    length > 3 &&
    head.every(({ text }) => text.length === first.text.length && text.length > 3) &&
    head.some(({ text }) => !text.endsWith("0"));
  const message = 'these may be sizes (`from: "sizes"`), or a grid of regions with a flaw.';
  if (settings.isPuzzle && settings.from !== "list")
    yield* isTable && !settings.from ? [first.failing(ambiguous(first.line, message))] : head;
  else if (length > 4 && values[0] === length - 1 && isPermutation(values.subarray(1))) {
    notes.format("a size, then a list down a column");
    yield first.with({ shape: "list", values: values.subarray(1) });
  } else if (
    length > 3
      ? !head.slice(0, 3).every(spelled)
      : length > 1 && length === (sizeIn(first.context) ?? length) && isPermutation(values) && !runs.peek()
  )
    yield first.with({ shape: "list", values });
  else yield* head.map((run) => spelled(run) ?? run);
}

/** Lines of bare numbers: a list that wraps, lists behind a counter, a batch, or each a list of its own. */
function gatherLists(first: Run, runs: Runs): Run[] {
  const { settings, notes } = first.context;
  const block = [first];
  for (
    let run = runs.peek();
    isBare(run) && block.length < MAX_BLOCK && run.aside === first.aside;
    run = runs.peek()
  ) {
    const reach = () => spreadOf(...block.slice(-9).map(({ values }) => values)).max;
    if (
      run.line > block[block.length - 1].line + 1 ||
      (run.width < 3 && !settings.isPuzzle && (run.label || reach() <= first.width))
    )
      break;
    block.push(runs.next() as Run);
  }
  const all = block[1] ? joinNumbers(block.map(({ values }) => Int32Array.from(values))) : first.values;
  const mayWrap =
    block[1] &&
    !settings.from?.match(/batch|pairs|blocked/) &&
    block.every(({ values }) => !fitsItself(values) || values.length < 4);
  const isLike =
    !settings.isPuzzle && first.width > 3 && fitsItself(all) && spreadOf(all).max >= all.length - 1;
  if (
    mayWrap &&
    (isPermutation(all) || (all.length === sizeIn(first.context) && !settings.isPuzzle) || isLike) &&
    block.slice(1).every(({ label }) => label === "" || label === first.label)
  )
    return [first.with({ shape: "list", values: all })];
  const batch = batchRuns(block);
  if (batch) return batch;
  // A data frame numbers its columns too.
  if (
    block[2] &&
    countsUp(first.values) &&
    block.slice(1).every(({ width }) => width === first.width + 1) &&
    countsUp(block.slice(1).map(({ values }) => values[0]))
  )
    block.shift();
  const lists = block.filter(({ shape }) => shape === "list");
  const isCounted =
    lists[1] &&
    lists[0].width > 4 &&
    !settings.from &&
    sizeIn(first.context) !== lists[0].width &&
    countsUp(lists.map(({ values }) => values[0]));
  if (isCounted && lists.some(({ values }) => isPermutation(values.slice(1)))) {
    notes.assume(first.line, 'a counter on each line (else give `from: "list"`)');
    return block.map((run) => (run.shape === "list" ? run.with({ values: run.values.slice(1) }) : run));
  }
  const hasRepeats = ({ values }: Run) =>
    new Set(values.filter((value) => value > 0)).size < values.filter((value) => value > 0).length;
  const isThird =
    lists[1] &&
    lists.every(({ width }) => width === 3) &&
    (settings.isPuzzle || (spreadOf(all).max > 3 && !sizeIn(first.context)));
  const isTable = settings.isPuzzle && lists[2] && lists.filter(hasRepeats).length > 1;
  if (settings.from || first.label || !(isThird || isTable)) return block;
  const what = isThird ? "pairs with a third column" : "a table of other numbers, or regions with a flaw";
  return [
    first.failing(
      ambiguous(first.line, `this looks like ${what}. If each line is a board, give \`from: "list"\`.`),
    ),
  ];
}

/** A list of rows and a list of columns are one board, under their names or as the two items of a tuple. */
function withOtherAxis(run: Run, runs: Runs): Run | undefined {
  const other = runs.peek();
  if (other?.shape !== "list" || run.context.settings.from === "list") return undefined;
  const axisIn = ({ label }: Run) =>
    axisOf(
      label
        .replace(/ ?(array|tensor)$/, "")
        .replace(/(?<=..)[sn]$/, (end) => (/column$/.test(label) ? end : "")),
    );
  const isTuple =
    run.opensTuple && other.line === run.line && countsUp(run.values) && runs.peek(1)?.line !== run.line;
  if (!isTuple && (axisIn(run) < 0 || axisIn(run) + axisIn(other) !== 1)) return undefined;
  runs.next();
  const [rows, columns] = axisIn(run) === 1 ? [other.values, run.values] : [run.values, other.values];
  if (isTuple)
    run.context.notes.assume(
      run.line,
      'a list of rows and a list of columns as one board (else give `from: "list"`)',
    );
  if (rows.length !== columns.length)
    return run.failing(unreadable(run.line, `there are ${rows.length} rows for ${columns.length} columns.`));
  if (rows.length > 2 * spreadOf(rows, columns).max + 2)
    return run.failing(
      ambiguous(run.line, 'these squares are too many for queens. Blocked ones need `from: "dzn"`.'),
    );
  return run.with({ shape: "squares", style: "named", values: zip(rows, columns), role: "plain", label: "" });
}

/** Boards may follow each other with no break. Their rows, or their columns, then count up afresh. */
function periodOf(values: Numbers, axis: number): number | undefined {
  let period = 2;
  while (period < values.length && values[period + axis] === values[axis] + period / 2) period += 2;
  const repeats = period > 6 && period < values.length && values.length % period === 0 && values[axis] <= 1;
  return repeats && values.every((value, at) => at % 2 !== axis || value === values[at % period])
    ? period
    : undefined;
}

/** Judges write the size and the number of squares first, and may end with "0 0". */
function withoutCountLine(run: Run): Run {
  const {
    values,
    width,
    line,
    context: { settings, notes, size: stated },
  } = run;
  const [[n, count], { from, size }, { min, max }] = [values, settings, spreadOf(values)];
  const isEnded = values.at(-1) === 0 && values.at(-2) === 0 && count === width - 2;
  const isCount = isEnded || count === width - 1 || (count === size && n === size);
  const isQueen = !isEnded && (width === max + 1 - min || from === "pairs");
  if (width < 2 || !isCount || isQueen || n !== max || (size ?? n) !== n || (stated ?? run.above) > 0)
    return run;
  if (!from && (isEnded || (size !== undefined && count !== size)))
    return run.failing(
      ambiguous(
        line,
        'this may be a size, above queens (`from: "pairs"`) or blocked squares (`from: "blocked"`).',
      ),
    );
  if (!from) notes.assume(line, 'the first line as a size, above queens (else give `from: "blocked"`)');
  return run.with({ values: values.slice(2, isEnded ? -2 : undefined), size: n });
}

/** Whether a square's row follows that of the square on the line above. */
const isSequel = (run: Run, above: Run) =>
  run.line === above.line + 1 &&
  run.width === 1 &&
  run.values[0] === above.values[0] + 1 &&
  !run.context.settings.isExact;

/** The squares of one board, which may be on one line, wrapped over several, or one to a line. */
function gatherSquares(first: Run, runs: Runs): Run[] {
  const { context, style } = first;
  const { settings, puzzle } = context;
  const [queens, blocked] = [new NumberList(), new NumberList()];
  let [last, size, lead, min, max, isRepeated, hasBoardFact] = [first, first.size, first, 1, 0, false, false];
  let [unknown, closed]: (Run | undefined)[] = [];
  const wanted = () => (puzzle?.rules ? wantedOf(puzzle) : (size ?? sizeIn(context)));
  const isFull = () => queens.length / 2 >= Math.max(puzzle?.rules ? 0 : max + 1 - min, wanted() ?? 4);
  const isWhole = ({ width, values }: Run) =>
    width > 1 && (wanted() ? width === wanted() : width > 3 && spreadOf(values).max <= width);
  const isBlocked = (run: Run) => run.role === "blocked" && (settings.isExact || !isWhole(run));

  function continues(run: Run, gap: Run | undefined, next: Run | undefined): boolean {
    if (style === "asp" && (run.isClosed ? hasBoardFact : hasBoardFact || run.width === 0))
      return !run.isClosed;
    if (queens.length === 0 || isBlocked(run)) return true;
    const counts = [0, 1].some((axis) => run.values[axis] === last.values[last.values.length - 2 + axis] + 1);
    const isAlike = stemOf(run) === stemOf(last) || (settings.isExact && style !== "loose" && !isFull());
    if (/indexed|loose/.test(style) && run.values[0] === lead.values[0]) return false;
    if (
      run.isClosed ||
      last.isClosed ||
      isWhole(run) ||
      (last === first && isWhole(first) && (run.width > 1 || !isAlike))
    )
      return false;
    if (gap?.shape === "text" && !(counts && isAlike && run.label !== "" && !isFull() && style !== "loose"))
      return style === "asp" && size !== undefined && !isFull();
    if (isFull() && (gap || !isAlike || (run.width > 1 && run.line > last.line))) return false;
    if (!isAlike)
      return (
        style !== "loose" &&
        (counts ||
          !(isRepeated || run.width > 1 || (next && stemOf(next) === stemOf(run) && next.style === style)))
      );
    // Two boards have rows and columns in common, and two parts of a solution have neither.
    const shares = (axis: number) =>
      run.values.some(
        (value, at) =>
          at % 2 === axis && queens.values.some((other, to) => to % 2 === axis && other === value),
      );
    return (run.width === 1 && !gap) || queens.length > 2000 || !(shares(0) && shares(1));
  }

  for (let run: Run | undefined = first; run; ) {
    const list = isBlocked(run) ? blocked : queens;
    if (list === queens && queens.length === 0) lead = run;
    for (const value of run.blocked) blocked.push(value);
    for (let at = 0; at < run.values.length; at++) list.push(run.values[at]);
    const spread = spreadOf(list === queens ? run.values : []);
    min = Math.min(min, spread.min);
    max = Math.max(max, spread.max);
    if (run.size !== undefined) size = Math.max(size ?? 0, run.size);
    if (list === blocked) closed ??= run;
    if (run.role === "unknown") unknown ??= run;
    hasBoardFact ||= style === "asp" && run.isClosed;
    isRepeated = run !== first && run.label === last.label;
    if (list === queens && run.width > 0) last = run;
    if (queens.length > 2 * MAX_SIZE) throw pastLimit(run.line, MAX_SIZE, "queens on a board");
    if (blocked.length > MAX.values) throw pastLimit(run.line, MAX.values / 2, "blocked squares");
    let [skipped, gap]: [number, Run?] = [0];
    const isPassed = (each?: Run) =>
      isBreak(each) || (each && each.aside !== first.aside && each.aside !== undefined && settings.isExact);
    for (; skipped < 99 && isPassed(runs.peek(skipped)); skipped++)
      if (gap?.shape !== "text" && runs.peek(skipped)?.aside === first.aside) gap = runs.peek(skipped);
    const next: Run | undefined = runs.peek(skipped);
    // A third number or a broken pair spoils the squares that it stands among.
    const isFlaw =
      next &&
      !gap &&
      next.line <= run.line + 1 &&
      next.style === style &&
      (next.shape === "fault"
        ? (next.size ?? 9) < 3
        : style === "" &&
          (queens.length > 2 || settings.isPuzzle) &&
          next.shape === "list" &&
          next.width < 4);
    const isHalf =
      style === "" &&
      gap?.line === run.line + 1 &&
      queens.length > 2 &&
      new RegExp(`^${run.values[0] + 1}\\W+\\S$`).test(gap.text);
    if (isFlaw) runs.next();
    const flaw = isFlaw ? next : isHalf ? gap : undefined;
    if (flaw)
      return [
        flaw.entry
          ? flaw.with({ size: undefined })
          : flaw.failing(unreadable(flaw.line, "this line among pairs is no pair of numbers.")),
      ];
    const joins: boolean =
      next?.shape === "squares" &&
      next.style === style &&
      (next.aside === first.aside || isSequel(next, run)) &&
      continues(next, gap, runs.peek(skipped + 1));
    for (let left = joins ? skipped + 1 : 0; left > 0; left--) runs.next();
    run = joins ? next : undefined;
  }
  // To a judge, no label hides a whole board, nor a part of one.
  const mayBeQueens = (...lists: Int32Array[]) => {
    const values = blocked.length > 0 && !settings.isExact && style !== "asp" ? joinNumbers(lists) : [];
    return values.length > 0 && isWhole(first.with({ values })) ? values : undefined;
  };
  const hidden = mayBeQueens(queens.values, blocked.values);
  const other = hidden ? undefined : mayBeQueens(blocked.values);
  const values = hidden ?? queens.values;
  if (other && closed) return [lead.with({ values }), closed.with({ values: other, isDoubted: true })];
  const isKnown = !unknown || !settings.isExact || style === "loose" || (!settings.isPuzzle && isFull());
  const whole = lead.with({
    values,
    blocked: hidden ? [] : blocked.values,
    size,
    above: first.above,
    aside: last.aside,
    isDoubted: hidden !== undefined || (lead.role === "blocked" && values.length > 0),
  });
  if (unknown && !isKnown)
    return [
      whole.failing(
        askAbout(unknown.label.split(" ").slice(-3).join(" "), unknown.line),
        settings.isPuzzle ? undefined : whole.width,
      ),
    ];
  const period = periodOf(values, 0) ?? periodOf(values, 1);
  if (!period) return [style === "" && first.width === 1 ? withoutCountLine(whole) : whole];
  const lineAt = (at: number) =>
    first.line + Math.floor(((last.line + 1 - first.line) * at * period) / values.length);
  return Array.from({ length: values.length / period }, (_, at) =>
    whole.with({ line: lineAt(at), values: values.slice(at * period, (at + 1) * period) }),
  );
}

/** The coming run that is no blank or drawn line. */
function below(runs: Runs): Run | undefined {
  return [0, 1, 2, 3].map((at) => runs.peek(at)).find((run) => run?.shape !== "gap");
}

export function* gather(source: Iterable<Run>): Generator<Run> {
  const runs = new Lookahead(source, withRoles());
  let [above, stated]: [number, Run["context"]?] = [0];
  for (let run = runs.next(); run; run = runs.next()) {
    const {
      shape,
      values,
      context: { settings },
    } = run;
    if (isBreak(run)) continue;
    [run.above, above] = [above, 0];
    if (stated && run.context.size === undefined) run.context = stated;
    if (shape === "number") {
      for (const each of gatherNumbers(run, runs)) {
        if (each.shape === "number" && each.place === "alone") above = Math.max(above, each.values[0]);
        yield each;
      }
    } else if (shape === "list") {
      const isOpen =
        isBare(run) &&
        (settings.isPuzzle || settings.from !== undefined || !run.isPermutation || countsUp(values));
      const both = run.label !== "" || run.opensTuple ? withOtherAxis(run, runs) : undefined;
      if (both || !isOpen) yield both ?? run;
      else yield* gatherLists(run, runs);
    } else if (shape !== "squares") yield run;
    else {
      const next = below(runs);
      const isTwo = isBare(run) && run.width === 1 && run.place === "alone" && run.role !== "blocked";
      // "8 8" is a width and a height, and "8 92" a size and a count.
      const heads =
        isTwo &&
        run.label === "" &&
        next &&
        !isBreak(next) &&
        (isBare(next) && next.shape !== "list"
          ? false
          : next.width === values[0] || (values[0] === values[1] && values[0] > 2));
      const digits =
        run.style === "indexed" &&
        run.text.length > 3 &&
        run.width === 1 &&
        values[0] < 999 &&
        !(next?.style === "indexed" && next.text.length > 3 && !spelled(next))
          ? spelled(run)
          : undefined;
      if (heads && values[0] === values[1]) stated = { ...run.context, size: values[0] };
      if (heads) yield* Array.from(values, (value) => run.with({ shape: "number", values: [value] }));
      else if (digits) yield digits;
      else if (isTwo && /^(batch|sizes)$/.test(settings.from ?? "")) yield* gatherLists(run, runs);
      else yield* gatherSquares(run, runs);
    }
  }
}
