import { quote } from "../../base/support/text.ts";
import { isPeaceful } from "../../problem/attacks.ts";
import { forEachQueen, type Placement, queenCount } from "../../problem/placement.ts";
import { ambiguous, attempt, type BoardEntry, type Entry, emptyBoard } from "./entry.ts";
import { Resolver, resolveGrid } from "./resolve.ts";
import type { Context, Draft, Label, SizeDraft, SquaresDraft } from "./span.ts";

// The rules that concern neighbouring boards, whatever their notation.

export type Found<Content = Draft> = Readonly<{ draft: Content; context: Context }>;

/** An entry with what only these rules need. */
type Tagged = Entry & { label?: Label; style?: string };

function resolved({ draft, context }: Found<Exclude<Draft, SizeDraft>>, resolver: Resolver): Tagged {
  if (draft.kind === "grid") return attempt(draft.line, () => resolveGrid(draft.cells, draft.line, context));
  if (draft.kind !== "list" && draft.kind !== "squares") return draft;
  const read = () =>
    draft.kind === "list" ? resolver.list(draft, context) : resolver.squares(draft, context);
  return Object.assign(attempt(draft.line, read), { label: draft.label, style: draft.style });
}

function withBlocked(board: Tagged, { draft, context }: Found<SquaresDraft>, resolver: Resolver): Tagged {
  if (board.kind !== "board") return board;
  const { placement, base } = board;
  const closed = attempt(draft.line, () => resolver.squares({ ...draft, size: placement.n }, context, base));
  if (closed.kind !== "board") return closed;
  const blocked = [...placement.blocked, ...closed.placement.blocked];
  const keys = new Set(blocked.map(String));
  // An answer may repeat its puzzle's blocked squares. They matter to the verdict only under a queen.
  let matters = context.settings.isExact;
  forEachQueen(placement, (row, column) => {
    matters ||= keys.has(`${row},${column}`);
  });
  return matters ? { ...board, placement: { ...placement, blocked } } : board;
}

/**
 * Blocked squares belong to the board above them, or else to the one below. A stated size with no board below
 * it is an empty board, if puzzles are wanted or the text holds nothing else.
 */
export function* joinNeighbours(all: Iterable<Found>): Generator<Tagged> {
  const resolver = new Resolver();
  let [held, blocked, size]: [Tagged?, Found<SquaresDraft>?, Found<SizeDraft>?] = [];
  let [count, isClosed] = [0, false];
  function* release(isEnd: boolean): Generator<Tagged> {
    if (held) yield held;
    held = undefined;
    if (blocked && (isEnd || blocked.context.size !== undefined)) {
      yield resolved(blocked, resolver);
      blocked = undefined;
    }
    if (!size) return;
    const { draft, context } = size;
    if (!context.settings.isPuzzle && !(isEnd && count + context.notes.skipped === 0)) return;
    context.notes.format("a size");
    yield attempt(draft.line, () => emptyBoard(draft.line, draft.n));
  }
  for (const { draft, context } of all) {
    if (draft.kind === "size") {
      yield* release(false);
      size = draft.isAlone ? { draft, context } : undefined;
      continue;
    }
    size = undefined;
    count++;
    if (draft.kind === "squares" && draft.firsts.length === 0 && draft.size === undefined) {
      if (blocked) yield* release(true);
      if (held && !isClosed) held = withBlocked(held, { draft, context }, resolver);
      else blocked = { draft, context };
      continue;
    }
    const entry = resolved({ draft, context }, resolver);
    // A fault in one style of squares spoils a puzzle whose other squares come just before it.
    const isSpoilt = entry.kind === "error" && entry.error.option === "queenMark";
    if (held && !(isSpoilt && context.settings.isPuzzle && held.kind === "board")) yield held;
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

const MAX_HELD = 1000;

function isSuspect(entry: Tagged): entry is BoardEntry & { label: Label } {
  if (entry.kind !== "board" || entry.label?.role !== "unknown") return false;
  return queenCount(entry.placement) < entry.placement.n || !isPeaceful(entry.placement);
}

/** Numbers under an unknown label that are no solution may be other data, if other boards have other labels. */
export function* doubtLabels(entries: Iterable<Tagged>, { settings, notes }: Context): Generator<Entry> {
  const held: Tagged[] = [];
  let [label, isMixed]: [string | undefined, boolean] = [undefined, false];
  const judged = (entry: Tagged): Entry => {
    if (!isSuspect(entry) || settings.from !== undefined) return entry;
    const name = quote(entry.label.text);
    notes.assume(entry.line, `${name} as a board's label (else give the boards' own label as \`queenMark\`)`);
    const message = `${name} may label a wrong board or other data. Give the boards' own label as \`queenMark\`, or \`from: "${entry.notation}"\` to judge them all.`;
    return isMixed ? { ...entry, doubt: ambiguous(entry.line, message) } : entry;
  };
  for (const entry of entries) {
    label ??= entry.label?.text ?? "";
    isMixed ||= label !== (entry.label?.text ?? "");
    if (held.length === 0 && !isSuspect(entry)) yield entry;
    else if (held.push(entry) > MAX_HELD || isMixed) yield* held.splice(0).map(judged);
  }
  yield* held.map(judged);
}
