import type { Random } from "../../base/support/random.ts";
import { CONSTRAINTS } from "../../problem/board.ts";
import { type Method, type MethodRun, TICK } from "../method.ts";
import { Pace } from "../pace.ts";
import { startingBoard } from "./complete-board.ts";
import { onFreeSquares } from "./free-squares.ts";
import { exp } from "./portable-math.ts";

/** True with probability odds^cost, where odds = e^(−1/T): Metropolis's rule. */
function accepts(cost: number, odds: number, random: Random): boolean {
  for (let pair = 0; pair < cost; pair++) if (random.fraction() >= odds) return false;
  return true;
}

/**
 * Proposes random moves. One that adds k attacking pairs is still made with probability e^(−k/T), which
 * lets the board out of local minima. The temperature T falls after every n² proposals.
 */
export const annealing: Method<{ temperature: number; cooling: number; frozen: number }> = {
  name: "annealing",
  summary: "random moves, with harmful ones ever less likely as it cools",
  revision: 1,
  maxSize: 100_000,
  can: { constraints: CONSTRAINTS, random: true, start: true, trace: true },
  options: {
    temperature: { summary: "the first temperature", type: "number", default: 0.5, min: 0.001, max: 1e6 },
    cooling: {
      summary: "multiplies the temperature after every n² proposals",
      type: "number",
      default: 0.99,
      min: 0,
      max: 0.999999,
    },
    frozen: {
      summary: "gives up on cooling below this temperature",
      type: "number",
      default: 0.01,
      min: 0.001,
      max: 1e6,
    },
  },

  run: onFreeSquares(function* (context): MethodRun {
    const { options, random, counters, traced, free } = context;
    const { n } = context.board;
    const pace = new Pace();
    const board = yield* startingBoard(context);

    for (let temperature = options.temperature; board.conflicts > 0; temperature *= options.cooling) {
      if (counters.iterations > 0 && temperature < options.frozen) {
        if (traced) yield board.boardStep("Stuck: the board has frozen with queens still under attack.");
        return;
      }
      counters.iterations++;
      const odds = exp(-1 / temperature);
      for (let proposal = 0; proposal < n * n && board.conflicts > 0; proposal++) {
        if (pace.isDueAfter(24)) yield TICK;
        const row = random.below(n);
        const column = (board.queens[row] + 1 + random.below(n - 1)) % n;
        if (free && !free.allows(row, column)) continue;
        const cost = board.costOfMove(row, column);
        counters.evaluations++;
        if (!accepts(cost, odds, random)) continue;
        board.move(row, column);
        counters.moves++;
        if (traced && cost > 0) {
          const note = `A harmful move in row ${row + 1} is let through at temperature ${temperature.toPrecision(2)}.`;
          yield { ...board.moveStep(row), note };
        } else if (traced) yield board.moveStep(row);
      }
    }
    yield { type: "solution", queens: board.queens };
    return;
  }),
};
