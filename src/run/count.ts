import { requireChoice } from "../base/support/arguments.ts";
import { checkOptions } from "../base/support/options.ts";
import { type StopOptions, withDeadline } from "../base/work/deadline.ts";
import type { SolutionsBySquare } from "../counting/by-square.ts";
import { beginTally, finishInMemory, type ResumableOptions, sumPieces } from "../counting/count.ts";
import { loadCounter } from "../counting/counters.ts";
import { parsePart } from "../counting/ledger/parts.ts";
import type { SavedCount } from "../counting/ledger/tally.ts";
import { type CountResult, resultOf, wholeResult } from "../counting/ledger/totals.ts";
import { chooseResources } from "../counting/resources.ts";
import { planTurns, TURNS } from "../counting/turns.ts";
import type { OwnMethod } from "../methods/method.ts";
import type { OptionValues } from "../methods/options.ts";
import type { BoardInput } from "../problem/board.ts";
import { planCount } from "./planner.ts";

export interface CountOptions extends Omit<ResumableOptions, "method">, StopOptions {
  /** Names a counter, or a method whose solutions are counted one by one. By default the fastest counter is chosen. */
  method?: string | OwnMethod;
  /** Values for the options that the method declares. */
  options?: Partial<OptionValues>;
  /** Counts the largest placements on a board with this many axes. */
  dimensions?: number;
  /** Counts only the solutions that this turn of the board leaves unchanged. */
  symmetric?: "half-turn" | "quarter-turn";
  /** Makes `countAndReport` also give `squares`. */
  bySquare?: boolean;
}

export interface CountReport extends CountResult {
  /** With `dimensions`, the most queens that fit. */
  maximum?: number;
  /** With `bySquare`, `squares[row][column]` solutions have a queen there. */
  squares?: bigint[][];
}

export interface PartResult extends CountResult {
  /** What `merge` needs of this part. */
  saved: SavedCount;
}

async function planAndCount(input: BoardInput, options: CountOptions): Promise<CountReport> {
  const startedAt = performance.now();
  const plan = await planCount(input, options);
  const { board } = plan;
  const whole = (count: bigint, all = count) =>
    wholeResult(board, count, (performance.now() - startedAt) / 1000, all);
  if (plan.by !== "counter") chooseResources(undefined, options);
  switch (plan.by) {
    case "counter": {
      const { tally, report } = await finishInMemory(plan.tally, options as ResumableOptions);
      return { ...resultOf(tally, options), ...report, ...(options.dimensions && { maximum: board.n }) };
    }
    case "trial":
      return { ...whole(plan.count), counter: "lines" };
    case "search": {
      const { countWithSearch } = await import("../counting/by-search.ts");
      const { n } = board;
      const squares = options.bySquare ? Array.from({ length: n }, () => new Array(n).fill(0n)) : undefined;
      const count = await countWithSearch(board, plan.seconds, options, squares);
      const engines = options.engine && { engines: [{ name: "cpu" as const, pieces: 0 }] };
      return { ...whole(count), counter: "search", ...engines, ...(squares && { squares }) };
    }
    case "squares": {
      const { squaresOfTotal } = await import("../counting/by-square.ts");
      const lines = await loadCounter("lines");
      const found = squaresOfTotal(
        board,
        await sumPieces({ board, bySquare: true }, lines.plan(board), options),
      );
      return { ...whole(found.count), counter: "lines", ...found };
    }
    case "turn": {
      const turn = requireChoice(["The symmetry", "symmetric"], options.symmetric, TURNS);
      return whole(await sumPieces({ board, turn }, planTurns(board, turn), options));
    }
    case "cubes": {
      const { countCube } = await import("../solvers/cubes/count.ts");
      const { count, maximum } = await countCube(board.n, {
        dimensions: options.dimensions,
        signal: options.signal,
      });
      return { ...whole(count), maximum };
    }
    case "method":
      return whole(...(await (await import("./count-by-method.ts")).countByMethod(board, options)));
  }
}

/** As `count`, with the time that it took, and with `dimensions` the most queens that fit. */
export async function countAndReport(board: BoardInput, options: CountOptions = {}): Promise<CountReport> {
  checkOptions("count", options);
  return withDeadline("The count", options, (signal) => planAndCount(board, { ...options, signal }));
}

/** The exact number of solutions of a board, counted on all cores. */
export async function count(board: BoardInput, options: CountOptions = {}): Promise<bigint> {
  return (await countAndReport(board, options)).count as bigint;
}

/** How many solutions a board has, and how many of them go through each square. It starts no thread. */
export async function solutionsBySquare(
  board: BoardInput,
  options: StopOptions = {},
): Promise<SolutionsBySquare> {
  checkOptions("solutionsBySquare", options);
  const { count, squares } = await countAndReport(board, { ...options, bySquare: true, threads: 1 });
  return { count, squares } as SolutionsBySquare;
}

/** Counts one of several parts of even cost, such as "3/16". `merge` adds them up. */
export async function countPart(
  board: BoardInput,
  part: string,
  options: ResumableOptions & StopOptions = {},
): Promise<PartResult> {
  checkOptions("countPart", options);
  parsePart(part);
  const { tally, report } = await withDeadline("The count", options, async (signal) =>
    finishInMemory(await beginTally(board, { ...options, part }), { ...options, signal }),
  );
  return { ...resultOf(tally, options), ...report, saved: tally.save() };
}
