// The deductions that suppose nothing. Each gives the plainest step of its kind that changes the position.
import { NONE } from "../../problem/lines.ts";
import { type Deduction, joinLines } from "./deduction.ts";
import type { Grid, Line, Position } from "./grid.ts";
import { both, countShared, listShared, without } from "./square-set.ts";

/** A due line without a free square, or else each that has only one. */
export function listForced(grid: Grid, before: Position): Deduction[] {
  const { free, due, shortFamily } = before;
  if (shortFamily !== undefined) return [{ rule: "contradiction", before, lines: [], closes: grid.none }];
  const singles: Deduction[] = [];
  for (const line of due) {
    const size = countShared(line.set, free);
    if (size === 0) return [{ rule: "contradiction", before, lines: [line], closes: grid.none }];
    if (size > 1) continue;
    const [queen] = listShared(line.set, free);
    singles.push({ rule: "single", before, lines: [line], closes: grid.attacked(queen), queen });
  }
  return singles;
}

export const shortestFirst = (lines: readonly Line[], { free }: Position): Line[] =>
  lines
    .map((line) => ({ line, size: countShared(line.set, free) }))
    .sort((one, other) => one.size - other.size)
    .map(({ line }) => line);

/** The squares that attack all free squares of a due line. */
export function findAttack(grid: Grid, before: Position): Deduction | undefined {
  const { free, due } = before;
  for (const line of shortestFirst(due, before)) {
    let closes = without(grid.start.free, line.set);
    const helps = listShared(line.set, free).every((square) => {
      closes = both(closes, grid.attacked(square));
      return countShared(closes, free) > 0;
    });
    if (helps) return { rule: "attack", before, lines: [line], closes };
  }
  return undefined;
}

/** For each line, the lines of another family that hold its free squares. Both go by their place in a list. */
type Crossings = readonly (readonly number[])[];

/** Gives as many lines as possible a crossing line of their own, by augmenting paths. */
function findOwners(crossings: Crossings, others: number): number[] {
  const owners = new Array<number>(others).fill(NONE);
  const triedFor = owners.slice();
  function claim(line: number, root: number): boolean {
    for (const other of crossings[line]) {
      if (triedFor[other] === root) continue;
      triedFor[other] = root;
      if (owners[other] !== NONE && !claim(owners[other], root)) continue;
      owners[other] = line;
      return true;
    }
    return false;
  }
  for (let line = 0; line < crossings.length; line++) claim(line, line);
  return owners;
}

/**
 * If the free squares of k lines lie within k others, those are their partners in any matching. So following the
 * partners from `first` finds the least such set round it, without trying subsets. It has fewer than `limit` lines.
 */
function closedSetOf(crossings: Crossings, owners: readonly number[], first: number, limit: number) {
  const within = [first];
  for (const other of within) {
    if (owners[other] === NONE || within.length >= limit) return undefined;
    for (const next of crossings[owners[other]]) if (!within.includes(next)) within.push(next);
  }
  return within;
}

/** The fewest due lines that use up as many lines of another family. */
export function findConfined(grid: Grid, before: Position): Deduction | undefined {
  const { free } = before;
  const freeIn = (lines: readonly Line[]) => lines.reduce((sum, { set }) => sum + countShared(set, free), 0);
  let best: Deduction | undefined;
  for (const own of new Set(before.due.map(({ family }) => family))) {
    const due = before.due.filter(({ family }) => family === own);
    const squares = due.map(({ set }) => listShared(set, free));
    for (const [family, others] of grid.families.entries()) {
      if (family === own) continue;
      const crossings = squares.map((some) => some.map((square) => grid.lineOf(square, family)));
      const owners = findOwners(crossings, others.length);
      for (let first = 0; first < others.length; first++) {
        const closed = closedSetOf(crossings, owners, first, (best?.lines ?? due).length);
        if (!closed) continue;
        const lines = due.filter((_, line) => closed.some((other) => owners[other] === line));
        const within = others.filter((_, other) => closed.includes(other));
        if (freeIn(within) === freeIn(lines)) continue;
        const closes = without(joinLines(grid, within), joinLines(grid, lines));
        best = { rule: "confined", before, lines, within, closes };
      }
    }
  }
  return best;
}
