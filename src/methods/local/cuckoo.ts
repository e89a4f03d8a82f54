import type { Random } from "../../base/support/random.ts";
import { CONSTRAINTS, isUnsolvableSize } from "../../problem/board.ts";
import { type Method, type MethodRun, TICK } from "../method.ts";
import type { Pace } from "../pace.ts";
import { startingBoard } from "./complete-board.ts";
import { type LocalContext, onFreeSquares } from "./free-squares.ts";
import { exp, log } from "./portable-math.ts";
import { limitOption, Patience, type Try, withRestarts } from "./restarts.ts";

/** Mantegna's scale for a Lévy flight with β = 1.5. */
const SIGMA = 0.6966;

/** How far to the right a queen lands, around the edge: mostly near, now and then far. The paper leaves this undefined. */
function levyStep(n: number, random: Random): number {
  for (;;) {
    // Marsaglia's polar method turns a point of the unit disc into two independent normals, u and v.
    const x = 2 * random.fraction() - 1;
    const y = 2 * random.fraction() - 1;
    const squared = x * x + y * y;
    if (squared >= 1 || y === 0) continue;
    const stretch = Math.sqrt((-2 * log(squared)) / squared);
    const u = x * stretch;
    const v = y * stretch;
    const flight = SIGMA * u * exp((-2 / 3) * log(Math.abs(v)));
    const length = Math.max(1, Math.round(Math.max(1, n / 10) * Math.abs(flight)));
    // As a 32-bit integer, or one huge flight would turn all later arithmetic into floating point.
    const rest = (length < n ? length : length % n) | 0;
    return flight < 0 ? n - rest : rest;
  }
}

type CuckooOptions = {
  literal: boolean;
  ties: boolean;
  patience: number;
  sweeps: number;
  abandonment: number;
};

/** The readings of the paper that are worth comparing, as changes to the defaults. */
export const CUCKOO_SETTINGS = {
  literal: { literal: true },
  strictNoStop: { ties: false, patience: 0 },
  tiesNoRestart: { patience: 0 },
  tiesRestart: {},
  abandon025: { abandonment: 0.25 },
} satisfies Record<string, Partial<CuckooOptions>>;

/** Whether a try that has stalled is followed by another. */
const mayGoOn = ({ options, counters, board }: LocalContext<CuckooOptions>) =>
  !options.literal && counters.iterations < options.sweeps * board.n;

function* fly(context: LocalContext<CuckooOptions>, pace: Pace): Try {
  const { options, random, counters, traced } = context;
  const { n } = context.board;
  const highestCost = options.ties && !options.literal ? 0 : -1;
  const board = yield* startingBoard(context);
  const patience = new Patience(options.literal ? 1 : options.patience * n || Infinity, board.conflicts);
  while (board.conflicts > 0) {
    if (patience.hasRunOut || counters.iterations === options.sweeps * n) {
      const cause = options.literal ? "a whole sweep moved no queen" : "the sweeps are used up";
      if (traced && !mayGoOn(context)) yield board.boardStep(`Stuck: ${cause}.`);
      return undefined;
    }
    counters.iterations++;
    const before = board.conflicts;
    for (let row = 0; row < n && board.conflicts > 0; row++) {
      if (pace.isDueAfter(64)) yield TICK;
      const column = (board.queens[row] + levyStep(n, random)) % n;
      counters.evaluations++;
      if (!board.mayMove(row, column) || board.costOfMove(row, column) > highestCost) continue;
      board.move(row, column);
      counters.moves++;
      if (traced) yield board.moveStep(row);
    }
    patience.addStep(board.conflicts, before);

    for (let row = 0; row < n && board.conflicts > 0 && options.abandonment > 0; row++) {
      if (pace.isDueAfter(16)) yield TICK;
      const column = random.fraction() < options.abandonment ? random.below(n) : board.queens[row];
      if (!board.mayMove(row, column)) continue;
      board.move(row, column);
      counters.moves++;
      if (traced) yield { ...board.moveStep(row), note: `The queen of row ${row + 1} abandons her nest.` };
    }
  }
  return board.queens;
}

/**
 * Sharma and Keswani's cuckoo search, with rows and columns exchanged. In a sweep, each queen proposes
 * one Lévy flight along her row. As printed, only flights that lower the attacking pairs are taken, and
 * that almost never solves a board; so by default level flights are taken too, and a long stall restarts.
 */
export const cuckoo: Method<CuckooOptions> = {
  name: "cuckoo",
  summary: "each queen in turn tries a Lévy flight along her row",
  revision: 1,
  maxSize: 1_000_000,
  can: { constraints: CONSTRAINTS, random: true, start: true, trace: true },
  options: {
    literal: {
      summary: "as printed: no level moves, and it stops after a sweep without a move",
      type: "boolean",
      default: false,
    },
    ties: { summary: "takes moves that leave the attacking pairs unchanged", type: "boolean", default: true },
    patience: limitOption("starts afresh after this many times n sweeps without a gain; 0 is never", {
      default: 50,
      min: 0,
    }),
    sweeps: limitOption("gives up after this many times n sweeps", { default: 1000, min: 1 }),
    abandonment: {
      summary: "chance that a queen jumps to a random column after each sweep",
      type: "number",
      default: 0,
      min: 0,
      max: 1,
    },
  },
  run: onFreeSquares(function* (context): MethodRun {
    if (isUnsolvableSize(context.board.n)) return { exhausted: true };
    return yield* withRestarts(context, fly, () => mayGoOn(context));
  }),
};
