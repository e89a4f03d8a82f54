// The fewest of the player's queens to take back, so that the board can be completed.
import { type Board, check, type Square, solve } from "nqueens/internal";
import { includes, without } from "../board/squares.ts";

const SECONDS_FOR_A_BOARD = 1;
const SECONDS_FOR_A_PROOF = 5;

export interface TakeBack {
  /** Undefined if the puzzle itself has no solution. */
  queens?: Square[];
  /** Whether it is proved that fewer would not be enough. */
  isFewest: boolean;
}

/** The ways to take `count` of `movable` back. One of two queens that attack each other must go. */
function* choices(board: Board, movable: readonly Square[], count: number): Generator<Square[]> {
  if (count === 0) return yield [];
  const [attack] = check(board, { limit: 1 }).attacks;
  const candidates = attack ? movable.filter((queen) => includes(attack.squares, queen)) : movable;
  for (const [at, queen] of candidates.entries()) {
    const rest = { ...board, queens: without(board.queens, [queen]) };
    for (const others of choices(rest, without(movable, candidates.slice(0, at + 1)), count - 1))
      yield [queen, ...others];
  }
}

/** Of equally good answers it prefers the latest moves. */
export async function fewestToTakeBack(
  board: Board,
  moves: readonly Square[],
  proofSeconds = SECONDS_FOR_A_PROOF,
): Promise<TakeBack> {
  let isSure = true;
  async function outcomeWithout(queens: readonly Square[]) {
    const rest = { ...board, queens: without(board.queens, queens) };
    const { outcome } = await solve(rest, { timeout: SECONDS_FOR_A_BOARD });
    isSure &&= outcome === "solved" || outcome === "impossible";
    return outcome;
  }
  if ((await outcomeWithout(moves)) === "impossible") return { isFewest: true };

  // Keeping each queen who still fits gives a good answer quickly. Only smaller ones are then tried.
  let enough = [...moves];
  for (const queen of moves) {
    const fewer = without(enough, [queen]);
    if ((await outcomeWithout(fewer)) === "solved") enough = fewer;
  }
  const deadline = performance.now() + 1000 * proofSeconds;
  for (let count = 1; count < enough.length; count++) {
    for (const queens of choices(board, moves.toReversed(), count)) {
      if (performance.now() >= deadline) return { queens: enough, isFewest: false };
      if ((await outcomeWithout(queens)) === "solved") return { queens, isFewest: isSure };
    }
  }
  return { queens: enough, isFewest: isSure };
}
