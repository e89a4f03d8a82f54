// The deductions that suppose nothing. Each gives the plainest step of its kind that changes the position.
import { type Deduction, joinLines } from "./deduction.ts";
import type { Grid, Line, Position } from "./grid.ts";
import { both, countShared, isEmpty, listShared, without } from "./square-set.ts";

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

/** Gives as many lines as possible a crossing line of their own, by augmenting paths. */
function matchLines(crossings: ReadonlyMap<Line, readonly Line[]>): Map<Line, Line> {
  const owners = new Map<Line, Line>();
  const claim = (line: Line, tried: Set<Line>): boolean =>
    (crossings.get(line) ?? []).some((crossing) => {
      if (tried.has(crossing)) return false;
      tried.add(crossing);
      const owner = owners.get(crossing);
      return (!owner || claim(owner, tried)) && owners.set(crossing, line);
    });
  for (const line of crossings.keys()) claim(line, new Set());
  return owners;
}

/**
 * Sets of k lines whose free squares lie within k lines of another family. Those must be their partners in any
 * matching, so following the partners finds the least such set round each line, without trying subsets.
 */
function* confinements(grid: Grid, { free }: Position, lines: readonly Line[], family: number) {
  const crossingsOf = ({ set }: Line) =>
    listShared(set, free).map((square) => grid.lineThrough(square, family));
  const crossings = new Map(lines.map((line) => [line, [...new Set(crossingsOf(line))]]));
  const owners = matchLines(crossings);
  for (const first of owners.keys()) {
    const [within, confined] = [new Set([first]), new Set<Line>()];
    for (const crossing of within) {
      const owner = owners.get(crossing);
      if (!owner || within.size >= lines.length) break;
      confined.add(owner);
      for (const other of crossings.get(owner) ?? []) within.add(other);
    }
    if (confined.size === within.size)
      yield {
        lines: lines.filter((line) => confined.has(line)),
        within: grid.families[family].filter((line) => within.has(line)),
      };
  }
}

/** The fewest due lines that use up as many lines of another family. */
export function findConfined(grid: Grid, before: Position): Deduction | undefined {
  let best: Deduction | undefined;
  for (const own of grid.families.keys()) {
    const due = before.due.filter(({ family }) => family === own);
    for (const other of grid.families.keys()) {
      if (other === own || due.length === 0) continue;
      for (const { lines, within } of confinements(grid, before, due, other)) {
        if (best && best.lines.length <= lines.length) continue;
        const closes = without(joinLines(grid, within), joinLines(grid, lines));
        if (!isEmpty(both(closes, before.free))) best = { rule: "confined", before, lines, within, closes };
      }
    }
  }
  return best;
}
