import { attackersOf } from "../../problem/attack-counts.ts";
import type { Board } from "../../problem/board.ts";
import { judge } from "../../problem/check.ts";
import { closedSquares } from "../../problem/constraints.ts";
import { type Family, type Lines, linesOf, NONE } from "../../problem/lines.ts";
import { fromBoard } from "../../problem/placement.ts";
import { columnsOf, problemOf, wantedOf } from "../../problem/problem.ts";
import { numberOfSquare } from "../../problem/rules.ts";

/** So many queens are still needed, on some of these squares. */
export interface Remainder {
  /** In ascending order. No queen attacks them so far. */
  readonly free: readonly number[];
  readonly needed: number;
}

/** What a board's fixed queens and closed squares leave to the search. */
export interface OpenProblem extends Remainder {
  readonly lines: Lines;
  readonly fixed: readonly number[];
}

/** Gives undefined if the fixed queens already break the rules. */
export function openProblemOf(board: Board): OpenProblem | undefined {
  const { queens } = board;
  const [columns, isClosed, needed] = [
    columnsOf(board),
    closedSquares(board),
    wantedOf(board) - queens.length,
  ];
  const placement = fromBoard(board);
  if (judge(placement, undefined, 1).status === "invalid") return undefined;
  const attackers = attackersOf(placement);
  const free = [];
  for (let square = 0; square < attackers.length; square++)
    if (attackers[square] === 0 && !isClosed(Math.floor(square / columns), square % columns))
      free.push(square);
  return {
    lines: linesOf(problemOf(board)),
    free,
    needed,
    fixed: queens.map((queen) => numberOfSquare(board, queen)),
  };
}

/** The free squares of each of a family's lines that has any. */
export function liveLines({ lineOf }: Family, free: readonly number[]): number[][] {
  const lines = new Map<number, number[]>();
  for (const square of free)
    if (!lines.get(lineOf[square])?.push(square)) lines.set(lineOf[square], [square]);
  lines.delete(NONE);
  return [...lines.values()];
}

function countLiveLines({ lines, lineOf }: Family, free: readonly number[]): number {
  const sizes = new Array<number>(lines.length).fill(0);
  let live = 0;
  for (let at = 0; at < free.length; at++) if (sizes[lineOf[free[at]]]++ === 0) live++;
  return live;
}

/**
 * Squares of which every solution uses one, from the family with the fewest lines: its shortest line, and one more
 * for each that it has to spare. There are none if it has too few. `isReversed` breaks ties backwards.
 */
export function tightSquares({ families }: Lines, { free, needed }: Remainder, isReversed = false): number[] {
  const counts = families.map((family) => countLiveLines(family, free));
  const fewest = Math.min(...counts);
  if (fewest < needed) return [];
  const family = families[isReversed ? counts.lastIndexOf(fewest) : counts.indexOf(fewest)];
  return liveLines(family, isReversed ? free.toReversed() : free)
    .sort((one, other) => one.length - other.length)
    .slice(0, fewest - needed + 1)
    .flat();
}
