// Makes entries of the candidates, by the rules that concern neighbouring boards in any notation.
import { judge } from "../../problem/check.ts";
import { forEachQueen, type Placement, squaresOf, toPlacement } from "../../problem/placement.ts";
import { columnsOf, type Shape } from "../../problem/problem.ts";
import { joinRules } from "../../problem/rules.ts";
import { ambiguous, attempt, type Entry, unreadable } from "./entry.ts";
import { Resolver } from "./resolve.ts";
import type { Context, Run, Runs } from "./run.ts";
import type { Lookahead } from "./scan/lines.ts";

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

/** To a judge without a question, the first board below a stated size must have it. `met` has had its board. */
function ofStatedSize(entry: Entry, context: Context, met: WeakSet<Context>): Entry {
  const { size, settings, puzzle, notes } = context;
  if (!size || entry.kind !== "board" || puzzle || settings.size || settings.isExact || met.has(context))
    return entry;
  met.add(context);
  const { n, rules, layers } = entry.placement;
  if (
    n === size ||
    rules ||
    layers ||
    notes.statements.some((claim) => claim.n === size && claim.count === 0n)
  )
    return entry;
  throw ambiguous(
    entry.line,
    `the text gives the size as ${size}, but this board has size ${n}. Give \`size\`.`,
  );
}

function resolved(run: Run, resolver: Resolver, met: WeakSet<Context>): Entry | undefined {
  const { line, context } = run;
  const entry = attempt(line, () => ofStatedSize(underRules(resolver.entryOf(run), context), context, met));
  if (!run.isDoubted || entry.kind !== "board") return entry;
  // A solution in a comment or in a program's code is an example, and no answer.
  if (judge(entry.placement, undefined, 1).valid) return run.aside ? undefined : entry;
  const advice = 'the boards\' own label as `queenMark`, the text before them as `after`, or `from: "list"`';
  return { ...entry, doubt: ambiguous(run.line, `this may be a wrong board or other text. Give ${advice}.`) };
}

function withBlocked(board: Entry, run: Run, resolver: Resolver): Entry {
  if (board.kind !== "board") return board;
  const { placement, base } = board;
  const closed = attempt(run.line, () => resolver.squares(run.with({ size: placement.n }), base));
  if (closed.kind !== "board") return closed;
  const blocked = [...placement.blocked, ...closed.placement.blocked];
  const keys = new Set(blocked.map(String));
  // An answer may repeat its puzzle's blocked squares. They matter to the verdict only under a queen.
  const matters =
    run.context.settings.isExact || squaresOf(placement).some((queen) => keys.has(String(queen)));
  return matters ? { ...board, placement: { ...placement, blocked } } : board;
}

/** Blocked squares belong to the board above them, or else to the one below, unless a size stands between. */
export function entriesOf(runs: Runs): Iterable<Entry[]> {
  const [resolver, met] = [new Resolver(), new WeakSet<Context>()];
  const isBlocked = (run?: Run) => run?.kind === "squares" && run.width === 0 && run.size === undefined;
  return runs.batches((first) => {
    const below = isBlocked(first) ? runs.peek() : undefined;
    const isHead = below && !isBlocked(below) && (below.context === first.context || !first.context.size);
    let entry = resolved(isHead ? (runs.next() as Run) : first, resolver, met);
    if (entry && isHead) return withBlocked(entry, first, resolver);
    while (entry && isBlocked(runs.peek()) && runs.peek()?.context === first.context)
      entry = withBlocked(entry, runs.next() as Run, resolver);
    return entry;
  });
}

function squareKeys(placement: Placement, isTurned = false): string {
  const { n, blocked } = placement;
  const keys = blocked.map(([row, column]) => -1 - row * n - column);
  forEachQueen(placement, (row, column) => keys.push(isTurned ? column * n + row : row * n + column));
  return Float64Array.from(keys).sort().join();
}

const notationOf = (entry?: Entry) => (entry?.kind === "board" ? `${entry.notation} ${entry.style}` : "");

/** Whether two entries show the same board in two notations, perhaps with rows and columns swapped. */
function isReprint(one: Entry | undefined, other: Entry | undefined, isTurned = false): boolean {
  if (one?.kind !== "board" || other?.kind !== "board" || one.placement.n !== other.placement.n) return false;
  if (one.notation === other.notation && one.style === other.style) return false;
  return squareKeys(one.placement) === squareKeys(other.placement, isTurned);
}

/**
 * One solution printed twice running, in two notations, is one. A solution's mirror image is another solution,
 * so a list per column and its drawing count as one only if the text's first two solutions both come that way.
 */
export function withoutReprints(entries: Lookahead<Entry>, { notes }: Context): Iterable<Entry[]> {
  const isPair = (at: number, isTurned = true) => isReprint(entries.peek(at), entries.peek(at + 1), isTurned);
  const isTurned =
    isPair(0) && !isPair(0, false) && isPair(2) && notationOf(entries.peek()) === notationOf(entries.peek(2));
  if (isTurned)
    notes.assume(entries.peek()?.line ?? 1, "two notations that swap rows and columns (see `perColumn`)");
  return entries.batches((entry) => {
    const seen: string[] = [];
    while (isReprint(entry, entries.peek(), isTurned) && !seen.includes(notationOf(entries.peek()))) {
      seen.push(notationOf(entries.next()));
      notes.format("a board printed in two notations as one");
    }
    return entry;
  });
}
