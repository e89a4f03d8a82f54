// What an explanation asks of the exact solver: the solutions' common queens, and the moves that spoil a puzzle.
import { type Reason, TICK } from "../../methods/method.ts";
import type { Pausing } from "../../methods/pace.ts";
import { type Board, compareSquares, type Square } from "../../problem/board.ts";
import { exact } from "../../solvers/completion/methods.ts";
import { Run } from "../run.ts";
import { squaresOf } from "../solutions.ts";

export const includes = (squares: readonly Square[], square: Square): boolean =>
  squares.some((other) => compareSquares(other, square) === 0);

/** `solution` is null if there is none, and undefined if the search has given up. */
interface Answer {
  solution?: Square[] | null;
  reason?: Reason | null;
}

export interface Findings {
  /** None, the only one, or two of several. Unless `isSure`, more may exist. */
  solutions: Square[][];
  /** The queens, beyond the fixed ones, that are proved to be in every solution. */
  common: Square[];
  isSure: boolean;
  reason?: Reason | null;
}

export interface Move {
  square: Square;
  isQueen: boolean;
}

export function withMoves(board: Board, moves: readonly Move[]): Board {
  const those = (isQueen: boolean) =>
    moves.filter((move) => move.isQueen === isQueen).map(({ square }) => square);
  return {
    ...board,
    queens: [...board.queens, ...those(true)],
    blocked: [...board.blocked, ...those(false)],
  };
}

function* subsets<Item>(items: readonly Item[], size: number): Generator<Item[]> {
  if (size === 0) return yield [];
  for (const [at, item] of items.entries())
    for (const others of subsets(items.slice(at + 1), size - 1)) yield [item, ...others];
}

/** How many smaller sets of queens are tried, once one set to take back is known. */
const SETS_TO_TRY = 64;

export class Searcher {
  #ticksLeft: number;

  /** Ticks count work and not time, so a board gets the same answer on every machine. */
  constructor(ticks: number) {
    this.#ticksLeft = ticks;
  }

  *#solve(board: Board): Pausing<Answer> {
    const run = new Run(exact, board, { seed: 1 });
    try {
      for (let event = run.next(); event; event = run.next()) {
        if (event.type === "solution") return { solution: squaresOf(board, event.queens) };
        if (this.#ticksLeft-- <= 0) return {};
        yield TICK;
      }
    } finally {
      run.close();
    }
    yield TICK;
    return run.outcome === "impossible" ? { solution: null, reason: run.reason } : {};
  }

  /** Blocks each queen of one solution in turn. Those that no solution can avoid stay fixed, so no work is done twice. */
  *examine(board: Board): Pausing<Findings> {
    const { solution: first, reason } = yield* this.#solve(board);
    if (!first) return { solutions: [], common: [], isSure: first === null, reason };
    const [solutions, common] = [[first], [] as Square[]];
    let isSure = true;
    for (const square of first) {
      if (includes(board.queens, square) || !solutions.every((other) => includes(other, square))) continue;
      const moves = [...common.map((square) => ({ square, isQueen: true })), { square, isQueen: false }];
      const { solution } = yield* this.#solve(withMoves(board, moves));
      if (solution) solutions.push(solution);
      else if (solution === null) common.push(square);
      else isSure = false;
    }
    return { solutions: solutions.slice(0, 2), common, isSure: isSure || solutions.length > 1 };
  }

  /** Few moves whose removal leaves a solution, with the latest blamed first. None if the puzzle itself has none. */
  *wrongMoves(puzzle: Board, moves: readonly Move[]): Pausing<Move[]> {
    let { solution } = yield* this.#solve(puzzle);
    if (!solution) return [];
    const [kept, wrong]: Move[][] = [[], []];
    for (const move of moves) {
      const fits: boolean = includes(solution, move.square) === move.isQueen;
      const next: Answer = fits ? { solution } : yield* this.#solve(withMoves(puzzle, [...kept, move]));
      (next.solution ? kept : wrong).push(move);
      solution = next.solution ?? solution;
    }
    // One early queen can be what makes several later moves look wrong.
    const queens = moves.filter(({ isQueen }) => isQueen).reverse();
    for (let size = 1, tries = 0; size < wrong.length; size++)
      for (const fewer of subsets(queens, size)) {
        if (tries++ === SETS_TO_TRY) return wrong;
        const rest = moves.filter((move) => !fewer.includes(move));
        if ((yield* this.#solve(withMoves(puzzle, rest))).solution) return fewer.reverse();
      }
    return wrong;
  }
}
