// Makes entries of the candidates, by the rules that concern neighbouring boards in any notation.
import { judge } from "../../problem/check.ts";
import { forEachQueen, type Placement, squaresOf, toPlacement } from "../../problem/placement.ts";
import { columnsOf, type Shape } from "../../problem/problem.ts";
import { joinRules } from "../../problem/rules.ts";
import { ambiguous, attempt, type Entry, emptyBoard, faultOf, unreadable } from "./entry.ts";
import { Resolver } from "./resolve.ts";
import type { Context, Run } from "./run.ts";

/** An entry with what only these rules need. */
type Tagged = Entry & { style?: string };

/** A list or pairs do not show a rectangle, so they were read on a square that holds the expected one. */
function reshaped(placement: Placement, shape: Partial<Shape> | undefined): Placement {
  if (!shape?.n || placement.rules || placement.layers) return placement;
  const [n, columns] = [shape.n, columnsOf(shape as Shape)];
  if (columns === n || placement.n !== Math.max(n, columns)) return placement;
  const queens = squaresOf(placement);
  const fits = queens.every(([row, column]) => row < n && column < columns);
  return fits ? toPlacement({ n, queens, blocked: placement.blocked, rules: { columns } }) : placement;
}

/** Gives a board the expected shape, and adds the rules of the line above it and those of the options. */
function underRules(entry: Entry, { header, puzzle, settings }: Context): Entry {
  if (entry.kind !== "board" || !(header || puzzle?.rules || settings.rules)) return entry;
  if (header?.hasRegions && !entry.placement.rules?.regions && entry.notation !== "grid")
    throw unreadable(entry.line, "regions need a grid of letters.");
  const placement = entry.notation === "grid" ? entry.placement : reshaped(entry.placement, header ?? puzzle);
  const rules = [header?.rules, settings.rules].reduce(joinRules, placement.rules);
  return { ...entry, placement: header || settings.rules ? toPlacement({ ...placement, rules }) : placement };
}

function resolved(run: Run, resolver: Resolver): Tagged | undefined {
  const { line, context, shape, values } = run;
  const read = () => run.entry ?? (shape === "list" ? resolver.list(run) : resolver.squares(run));
  const entry: Tagged = attempt(line, () => underRules(read(), context));
  if (values.length > 0) entry.style = run.style;
  if (!run.isDoubted || entry.kind !== "board") return entry;
  // A solution in a comment or in a program's code is an example, and no answer.
  if (judge(entry.placement, undefined, 1).valid) return run.aside ? undefined : entry;
  const advice = 'the boards\' own label as `queenMark`, the text before them as `after`, or `from: "list"`';
  return { ...entry, doubt: ambiguous(line, `this may be a wrong board or other text. Give ${advice}.`) };
}

function withBlocked(board: Tagged, run: Run, resolver: Resolver): Tagged {
  if (board.kind !== "board") return board;
  const { placement, base } = board;
  const closed = attempt(run.line, () => resolver.squares(run.with({ size: placement.n }), base));
  if (closed.kind !== "board") return closed;
  const blocked = [...placement.blocked, ...closed.placement.blocked];
  const keys = new Set(blocked.map(String));
  // An answer may repeat its puzzle's blocked squares. They matter to the verdict only under a queen.
  let matters = run.context.settings.isExact;
  forEachQueen(placement, (row, column) => {
    matters ||= keys.has(`${row},${column}`);
  });
  return matters ? { ...board, placement: { ...placement, blocked } } : board;
}

/** The empty board of a size, or of a line of rules, that no board follows. */
function* emptyBoardOf({ line, size, style, context }: Run, isOnly: boolean): Generator<Entry> {
  const { settings, notes } = context;
  if (size === undefined)
    return yield faultOf(unreadable(line, "these rules need a size, such as 8x8, or a board below them."));
  if (!settings.isPuzzle && !isOnly) return;
  notes.format(style === "batch" ? "one size a line" : "a size");
  yield attempt(line, () =>
    underRules(emptyBoard(line, style === "grid" ? (context.size ?? size) : size), context),
  );
}

/** Blocked squares belong to the board above them, or else to the one below. */
export function* joinNeighbours(runs: Iterable<Run>): Generator<Tagged> {
  const resolver = new Resolver();
  let [held, blocked, size]: [Tagged?, Run?, Run?] = [];
  let [count, isClosed] = [0, false];
  function* release(isEnd: boolean): Generator<Tagged> {
    if (held) yield held;
    held = undefined;
    if (blocked && (isEnd || blocked.context.size !== undefined)) {
      yield resolved(blocked, resolver) as Tagged;
      blocked = undefined;
    }
    if (size)
      yield* emptyBoardOf(
        size,
        isEnd && count === 0 && (size.style === "grid" || size.context.notes.skipped === 0),
      );
  }
  for (let run of runs) {
    if (run.shape === "size") {
      // A line of rules and a size belong together, in either order.
      const isPart = size && (size.size === undefined || run.size === undefined);
      if (isPart) run = run.with({ size: size?.size ?? run.size, isClosed: true });
      else yield* release(false);
      if (run.style === "batch") yield* emptyBoardOf(run, true);
      size = run.isClosed && run.style !== "batch" ? run : undefined;
      continue;
    }
    size = undefined;
    count++;
    if (run.shape === "squares" && run.role === "plain" && run.context.settings.from === "blocked")
      run = run.with({ values: [], blocked: [...run.blocked, ...run.values] });
    if (run.shape === "squares" && run.values.length === 0 && run.size === undefined) {
      if (blocked) yield* release(true);
      if (held && !isClosed) held = withBlocked(held, run, resolver);
      else blocked = run;
      continue;
    }
    const entry = resolved(run, resolver);
    if (!entry) continue;
    if (held) yield held;
    held = blocked ? withBlocked(entry, blocked, resolver) : entry;
    isClosed = blocked !== undefined;
    blocked = undefined;
  }
  yield* release(true);
}

function squareKeys(placement: Placement, isTurned = false): Float64Array {
  const { n, blocked } = placement;
  const keys = blocked.map(([row, column]) => -1 - row * n - column);
  forEachQueen(placement, (row, column) => keys.push(isTurned ? column * n + row : row * n + column));
  return Float64Array.from(keys).sort();
}

const notationOf = (entry: Tagged) => (entry.kind === "board" ? `${entry.notation} ${entry.style}` : "");

/** Whether two entries show the same board in two notations, perhaps with rows and columns swapped. */
function isReprint(one: Tagged | undefined, other: Tagged | undefined, isTurned = false): boolean {
  if (one?.kind !== "board" || other?.kind !== "board" || one.placement.n !== other.placement.n) return false;
  if (one.notation === other.notation && one.style === other.style) return false;
  const [keys, others] = [squareKeys(one.placement), squareKeys(other.placement, isTurned)];
  return keys.length === others.length && keys.every((key, at) => key === others[at]);
}

/**
 * One solution printed twice running, in two notations, is one. A solution's mirror image is another solution,
 * so a list per column and its drawing count as one only if the text's first two solutions both come that way.
 */
export function* dropReprints(entries: IterableIterator<Tagged>, { notes }: Context): Generator<Tagged> {
  const first: Tagged[] = [];
  for (let next = entries.next(); !next.done; next = entries.next())
    if (first.push(next.value) === 4 || (first.length === 2 && !isReprint(first[0], first[1], true))) break;
  const [a, b, c, d] = first;
  const isTurned = isReprint(c, d, true) && !isReprint(a, b) && notationOf(a) === notationOf(c);
  if (isTurned) notes.assume(a.line, "two notations that swap rows and columns (see `perColumn`)");
  let [kept, seen]: [Tagged | undefined, string[]] = [undefined, []];
  for (const source of [first, entries])
    for (const entry of source) {
      if (isReprint(kept, entry, isTurned) && !seen.includes(notationOf(entry))) {
        seen.push(notationOf(entry));
        notes.format("a board printed in two notations as one");
        continue;
      }
      kept = entry;
      if (seen.length > 0) seen = [];
      yield entry;
    }
}
