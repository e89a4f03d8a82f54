import type { Random } from "../../base/support/random.ts";
import { CONSTRAINTS } from "../../problem/board.ts";
import { type Method, TICK } from "../method.ts";
import type { Pace } from "../pace.ts";
import { CompleteBoard } from "./complete-board.ts";
import type { LocalContext } from "./free-squares.ts";
import { exp, log } from "./portable-math.ts";
import { limitOption, Patience, patienceOption, restarting, type Try } from "./restarts.ts";

type Options = Record<"ants" | "evaporation" | "caution" | "patience" | "restarts", number>;

/** The pheromone on each square, from 1 / n to 1. The floor keeps every square within an ant's reach. */
class Trails {
  readonly #n: number;
  readonly #pheromone: Float64Array;
  /** By the number of queens that attack a square, what its pheromone is multiplied by. */
  readonly #appeal: Float64Array;
  readonly #runningTotals: Float64Array;

  constructor(n: number, caution: number) {
    this.#n = n;
    this.#pheromone = new Float64Array(n * n).fill(1);
    this.#appeal = new Float64Array(n).map((_, attackers) => exp(-caution * log(1 + attackers)));
    this.#runningTotals = new Float64Array(n);
  }

  /** Draws a free column for the next row of an ant's board. */
  choose({ lines, free }: CompleteBoard, row: number, random: Random): number {
    const n = this.#n;
    let total = 0;
    for (let column = 0; column < n; column++) {
      if (!free || free.allows(row, column))
        total += this.#pheromone[row * n + column] * this.#appeal[lines.through(row, column)];
      this.#runningTotals[column] = total;
    }
    const drawn = random.fraction() * total;
    return this.#runningTotals.findIndex((runningTotal) => runningTotal > drawn);
  }

  /** Every square loses a share of its pheromone, and the squares of these queens gain as much. */
  reinforce(queens: Int32Array, evaporation: number): void {
    const [n, pheromone] = [this.#n, this.#pheromone];
    for (let at = 0; at < n * n; at++) pheromone[at] = Math.max(1 / n, (1 - evaporation) * pheromone[at]);
    for (let row = 0; row < n; row++) pheromone[row * n + queens[row]] += evaporation;
  }
}

function* forage(context: LocalContext<Options>, pace: Pace): Try {
  const { options, random, counters, traced, free } = context;
  const { n } = context.board;
  const trails = new Trails(n, options.caution);
  const patience = new Patience(options.patience, Number.POSITIVE_INFINITY);
  let opening = counters.restarts > 0 ? "The trails lead nowhere, so they are wiped. " : "";
  for (; !patience.hasRunOut; opening = "") {
    counters.iterations++;
    let best: CompleteBoard | undefined;
    for (let ant = 0; !best || (ant < options.ants && best.conflicts > 0); ant++) {
      const board = new CompleteBoard(n, free);
      for (let row = 0; row < n; row++) {
        board.put(row, trails.choose(board, row, random));
        counters.squaresTested += n;
        if (pace.isDueAfter(8 * n + 64)) yield TICK;
      }
      counters.evaluations++;
      if (!best || board.conflicts < best.conflicts) best = board;
    }
    const deed =
      best.conflicts > 0
        ? "the best ant builds this board, and lays pheromone on it"
        : "an ant builds this board";
    if (traced) yield best.boardStep(`${opening}Round ${counters.iterations}: ${deed}.`);
    if (best.conflicts === 0) return best.queens;
    trails.reinforce(best.queens, options.evaporation);
    patience.addStep(best.conflicts);
  }
  return undefined;
}

/**
 * Each ant builds a board from the top. She prefers squares with much pheromone and few attackers, and after
 * each round the best ant lays pheromone on her squares, so later ants tend to follow her.
 */
export const antColony: Method<Options> = {
  name: "ant-colony",
  summary: "ants build boards along trails that the best ones reinforce",
  revision: 1,
  maxSize: 1000,
  can: { constraints: CONSTRAINTS, random: true, trace: true },
  options: {
    ants: { summary: "boards built in each round", type: "integer", default: 10, min: 1, max: 10_000 },
    evaporation: {
      summary: "the share of the pheromone that each round replaces",
      type: "number",
      default: 0.1,
      min: 0,
      max: 1,
    },
    caution: {
      summary: "a square with k attackers is (k + 1) to this power less likely",
      type: "number",
      default: 8,
      min: 0,
      max: 50,
    },
    patience: patienceOption("rounds", 100),
    restarts: limitOption("fresh starts before it gives up", { default: 20, min: 0 }),
  },
  run: restarting(forage),
};
