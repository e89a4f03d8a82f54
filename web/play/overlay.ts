import type { Board } from "nqueens/internal";
import { counted, groupDigits } from "nqueens/text";
import { allSquares, freeSquares, keyOf } from "../board/squares.ts";

/** What an overlay shows on one square. */
export interface Mark {
  text: string;
  /** From 0 to 1. */
  strength: number;
  /** For screen readers. */
  spoken: string;
}

export type Marks = ReadonlyMap<number, Mark>;

const FAINTEST = 0.18;

/** Without `solutions`, the board has none. */
export function heatMarks(board: Board, solutions: readonly (readonly bigint[])[] | undefined): Marks {
  const counts = freeSquares(board).map(
    (square) => [keyOf(square), solutions?.[square[0]][square[1]] ?? 0n] as const,
  );
  // The scale starts at the least count above 0, since on an open board the counts lie close together.
  const live = counts.map(([, count]) => Number(count)).filter(Boolean);
  const [least, most] = [Math.min(...live), Math.max(...live)];
  const strengthOf = (count: number) =>
    most > least ? FAINTEST + ((1 - FAINTEST) * (count - least)) / (most - least) : 1;
  const mark = (count: bigint): Mark => ({
    text: groupDigits(count),
    strength: count > 0n ? strengthOf(Number(count)) : 0,
    spoken: counted(count, "solution"),
  });
  return new Map(counts.map(([key, count]) => [key, mark(count)]));
}

/** Four lines cross each square, so among peaceful queens no count is higher. */
const MOST_PEACEFUL_ATTACKS = 4;

export function attackMarks(n: number, attacks: readonly ArrayLike<number>[]): Marks {
  const mark = (count: number): Mark => ({
    text: String(count),
    strength: Math.min(1, count / MOST_PEACEFUL_ATTACKS),
    spoken: `attack count ${count}`,
  });
  return new Map(
    allSquares(n, attacks[0].length).map((square) => [keyOf(square), mark(attacks[square[0]][square[1]])]),
  );
}
