import { type BoardInput, hasRules, isConstrained, requireOrdinary, toBoard } from "../board/board.ts";
import { countExactly, type ResumableOptions, toCountable } from "../counting/count.ts";
import { counterNames } from "../counting/counters.ts";
import { type CountResult, wholeResult } from "../counting/ledger/totals.ts";
import type { OwnMethod } from "../methods/method.ts";
import type { OptionValues } from "../methods/options.ts";
import { NQueensError } from "../support/errors.ts";
import { checkOptions } from "../support/options.ts";

export interface CountOptions extends Omit<ResumableOptions, "method"> {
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

const COUNTER_OPTIONS = ["doubleCheck", "engine", "memory", "resume", "onSave"] as const;

function refuseBeside(name: string, options: CountOptions, others: readonly (keyof CountOptions)[]): void {
  const other = others.find((each) => options[each]);
  if (other)
    throw new NQueensError("invalid-argument", `The option ${other} cannot be used with ${name}.`, {
      option: other,
    });
}

async function countInDimensions(input: BoardInput, options: CountOptions): Promise<CountReport> {
  refuseBeside("dimensions", options, [...COUNTER_OPTIONS, "method", "fundamental"]);
  const board = toBoard(input, 1);
  if (isConstrained(board)) {
    throw new NQueensError("unsupported", "A count in more dimensions takes a size, without constraints.");
  }
  // From size 4 up, the largest placements on a flat board are its solutions.
  if (options.dimensions === 2 && board.n >= 4) {
    return {
      ...(await countExactly(toCountable(board), { ...options, method: undefined })),
      maximum: board.n,
    };
  }
  const { dimensions, signal, timeout } = options;
  const { countCube } = await import("../cubes/count.ts");
  const { count, seconds, maximum } = await countCube(board.n, { dimensions, signal, timeout });
  return { ...wholeResult(board.n, count, seconds), maximum };
}

async function countSymmetricOrBySquare(input: BoardInput, options: CountOptions): Promise<CountReport> {
  const { symmetric } = options;
  const name = symmetric === undefined ? "bySquare" : "symmetric";
  const wholeOnly = ["doubleCheck", "engine", "resume", "onSave"] as const;
  refuseBeside(name, options, [...wholeOnly, "method", "fundamental", "dimensions"]);
  const board = toCountable(input);
  if (symmetric === undefined)
    return (await import("../counting/by-square.ts")).countBySquare(board, options);
  refuseBeside(name, options, ["bySquare"]);
  return (await import("../counting/symmetric.ts")).countUnchanged(board, symmetric, options);
}

/** As `count`, with the time that it took, and with `dimensions` the most queens that fit. */
export async function countAndReport(board: BoardInput, options: CountOptions = {}): Promise<CountReport> {
  const { part, checkpoint } = options as { part?: unknown; checkpoint?: unknown };
  if (part !== undefined || checkpoint !== undefined) {
    const instead = part === undefined ? 'countWithCheckpoint, from "nqueens/node"' : "countPart";
    throw new NQueensError("invalid-argument", `count takes no part or checkpoint; use ${instead}.`);
  }
  checkOptions("count", options);
  const counter = counterNames.find((name) => name === options.method);
  const method = counter ? undefined : options.method;
  if (method === undefined && Object.keys(options.options ?? {}).length > 0) {
    const why = counter
      ? `The method ${counter} has no options.`
      : "Options belong to a method, and none was named.";
    throw new NQueensError("invalid-argument", why, { option: "method" });
  }
  if (counter) requireOrdinary(board, `The method ${counter}`, "method");
  if (hasRules(board) && !counter) {
    const { countWithRules } = await import("./count-with-rules.ts");
    return countWithRules(board, options, (ordinary) => countAndReport(ordinary, options));
  }
  if (options.symmetric !== undefined || options.bySquare) return countSymmetricOrBySquare(board, options);
  if (options.dimensions !== undefined) return countInDimensions(board, options);
  if (method === undefined) return countExactly(toCountable(board), { ...options, method: counter });
  refuseBeside("a method", options, COUNTER_OPTIONS);
  const { countByMethod } = await import("./count-by-method.ts");
  return countByMethod(toBoard(board), method, options);
}

/** The exact number of solutions of a board, counted on all cores. */
export async function count(board: BoardInput, options: CountOptions = {}): Promise<bigint> {
  return (await countAndReport(board, options)).count as bigint;
}
