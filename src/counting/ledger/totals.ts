import { NQueensError } from "../../base/support/errors.ts";
import type { Board } from "../../problem/board.ts";
import type { Shape } from "../../problem/problem.ts";
import { publishedCount } from "../../problem/published.ts";
import { groupSizeOn } from "../../problem/symmetry.ts";
import type { CounterName } from "../../solvers/counter.ts";
import type { EngineShare } from "../engine.ts";
import { formatPart } from "./parts.ts";
import type { PassOptions } from "./passes.ts";
import { type Tally, toThirds } from "./tally.ts";

export interface CountResult extends Shape {
  /** Null for a part, whose subtotal means nothing until it is merged with the others. */
  count: bigint | null;
  /** The subtotal of all solutions, fundamental or not, in thirds. */
  thirds: bigint;
  part: string | null;
  /** What counted. Null if it was a method, or the solver of turns or dimensions. */
  counter: CounterName | "search" | null;
  /** The time spent, before and after any resuming. */
  seconds: number;
  /** What each engine counted, if the option `engine` was given. */
  engines?: EngineShare[];
}

/** The fields by which a result names its board's size and rules. */
export const shapeOf = ({ n, rules }: Shape): Shape => ({ n, ...(rules && { rules }) });

const failure = (what: string) =>
  new NQueensError(
    "self-check",
    `${what} From a checkpoint, \`nqueens merge --mend\` finds the wrong pieces and keeps the rest.`,
  );

function divideExactly(value: bigint, divisor: bigint, what: string): bigint {
  if (value % divisor === 0n) return value / divisor;
  throw failure(`${what} add up to ${value}, which ${divisor} does not divide, so one of them is wrong.`);
}

function agreeWithPublished(board: Board, total: bigint, fundamental = false): bigint {
  const published = publishedCount(board, fundamental) ?? total;
  if (total === published) return total;
  const name = fundamental ? "fundamental count (OEIS A002562)" : "count (OEIS A000170)";
  throw failure(`The subtotals give ${total} for n = ${board.n}, but the published ${name} is ${published}.`);
}

export const isCountedTwice = (tally: Tally) =>
  tally.ledgers.check.entries.length > 0 && tally.missing("check").length === 0;

export function doubleCheckError({ ledgers }: Tally, detail = ""): NQueensError {
  const totals = `${ledgers.main.thirds} and ${ledgers.check.thirds} thirds`;
  return failure(`The double check failed: the two decompositions give ${totals}.${detail}`);
}

/** The count of a finished tally, after every exact check that it allows. */
export function totalOf(tally: Tally, { fundamental }: PassOptions): bigint {
  const { board, ledgers } = tally;
  // Whether or not this call asked for it: a total that has failed the check once stays withheld.
  if (isCountedTwice(tally) && ledgers.check.thirds !== ledgers.main.thirds) throw doubleCheckError(tally);
  const all = agreeWithPublished(board, divideExactly(ledgers.main.thirds, 3n, "The subtotals"));
  // Burnside's lemma. On the ordinary board, the symmetric pass starts at size 2.
  if (!fundamental || (board.n < 2 && !board.rules)) return all;
  const symmetric = divideExactly(ledgers.symmetric.thirds, 3n, "The symmetric subtotals");
  const classes = divideExactly(all + symmetric, BigInt(groupSizeOn(board)), "The terms of Burnside's lemma");
  return agreeWithPublished(board, classes, true);
}

export function resultOf(tally: Tally, options: PassOptions): CountResult {
  return {
    ...shapeOf(tally.board),
    count: tally.part ? null : totalOf(tally, options),
    thirds: tally.ledgers.main.thirds,
    part: formatPart(tally.part),
    counter: tally.counter.name,
    seconds: tally.seconds,
  };
}

export function wholeResult(board: Shape, count: bigint, seconds: number, all = count): CountResult {
  return { ...shapeOf(board), count, thirds: toThirds(all), part: null, counter: null, seconds };
}
