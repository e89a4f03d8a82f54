// Counts only the solutions that a turn of the board leaves unchanged.
import type { Board } from "../board/board.ts";
import { requireChoice } from "../support/arguments.ts";
import { NQueensError } from "../support/errors.ts";
import { limits } from "../support/limits.ts";
import { type StopOptions, withDeadline } from "../work/deadline.ts";
import { ProgressMeter } from "../work/progress.ts";
import { countExactly } from "./count.ts";
import { type CountingOptions, Engine } from "./engine.ts";
import { sumOf } from "./ledger/tally.ts";
import { type CountResult, wholeResult } from "./ledger/totals.ts";
import { symmetricPieces, symmetricSeconds, TURNS, type Turn } from "./turns.ts";

export async function countUnchanged(
  board: Board,
  symmetric: Turn,
  options: CountingOptions & StopOptions,
): Promise<CountResult> {
  const turn = requireChoice(["The symmetry", "symmetric"], symmetric, TURNS);
  const { n } = board;
  if (n > limits.countSize)
    throw new NQueensError("too-large", `\`symmetric\` takes sizes up to ${limits.countSize}, not ${n}.`);
  // No turn moves a lone queen.
  if (n < 2) return countExactly(board, options);
  const [pieces, total] = [symmetricPieces(n), symmetricSeconds(n)];
  return withDeadline("The count", options, async (signal) => {
    const engine = new Engine(undefined, { ...options, signal });
    const meter = new ProgressMeter({ total, expectedPace: engine.threads }, options.onProgress);
    let count = 0n;
    await engine.count({ board, turn }, [{ from: 0, to: pieces }], total, (_, solutions) => {
      count += sumOf(solutions);
      meter.advance((total * solutions.length) / pieces);
    });
    meter.finish();
    return { ...wholeResult(n, count, meter.seconds), ...engine.report };
  });
}
