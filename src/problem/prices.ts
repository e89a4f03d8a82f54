import { NQueensError } from "../base/support/errors.ts";
import { quote } from "../base/support/text.ts";
import { type BoardInput, differenceIndex, squareName, toBoard } from "./board.ts";
import { OpenBoard } from "./open-board.ts";

const FAMILIES = ["rows", "columns", "sums", "differences"] as const;

type Family = (typeof FAMILIES)[number];

/** Integer prices as [index, price] pairs. A line that is not listed costs 0. */
export type LinePrices = Record<Family, [number, number][]>;

/** `fault` is a sentence for people, counting from 1, and null when the prices are a proof. */
export interface PriceVerdict {
  valid: boolean;
  fault: string | null;
}

/** Four such prices add up exactly in a double. */
const MAX_PRICE = 2 ** 50;

function readFamily(prices: Partial<LinePrices>, family: Family, lines: number): Map<number, number> {
  const refuse = (place: string, wanted: string, value: unknown): never => {
    throw new NQueensError("invalid-input", `${place} must be ${wanted}, not ${quote(value)}.`);
  };
  if (typeof prices !== "object" || prices === null) refuse("The prices", "an object", prices);
  const pairs = prices[family] ?? [];
  if (!Array.isArray(pairs)) refuse(`prices.${family}`, "an array", pairs);
  const byLine = new Map<number, number>();
  pairs.forEach((pair, at) => {
    const place = `prices.${family}[${at}]`;
    if (!Array.isArray(pair) || pair.length !== 2) refuse(place, "a pair [index, price]", pair);
    const [index, price] = pair;
    if (!Number.isInteger(index) || index < 0 || index >= lines || byLine.has(index))
      refuse(`The index of ${place}`, `a line from 0 to ${lines - 1} that is listed once`, index);
    if (!Number.isInteger(price) || Math.abs(price) > MAX_PRICE)
      refuse(`The price of ${place}`, "a whole number within ±2^50", price);
    byLine.set(index, price);
  });
  return byLine;
}

type PriceTable = Record<Family, Map<number, number>>;

function negativeDiagonal(table: PriceTable): string | undefined {
  for (const family of ["sums", "differences"] as const)
    for (const [index, price] of table[family])
      if (price < 0)
        return `The diagonal with index ${index} in "${family}" has the negative price ${price}.`;
  return undefined;
}

function totalNotNegative(open: OpenBoard, table: PriceTable): string | undefined {
  let total = 0n;
  const add = (price: number | undefined) => {
    if (price) total += BigInt(price);
  };
  for (const row of open.freeRows) add(table.rows.get(row));
  for (const column of open.freeColumns) add(table.columns.get(column));
  for (const [index, price] of table.sums) if (!open.closedSums[index]) add(price);
  for (const [index, price] of table.differences) if (!open.closedDifferences[index]) add(price);
  return total < 0n ? undefined : `The free lines cost ${total} in all, which is not below 0.`;
}

function negativeSquare(open: OpenBoard, table: PriceTable): string | undefined {
  const columnPrices = new Float64Array(open.n);
  for (const [column, price] of table.columns) columnPrices[column] = price;
  const cheapestFirst = open.freeColumns.toSorted((a, b) => columnPrices[a] - columnPrices[b]);
  for (const row of open.freeRows) {
    const rowPrice = table.rows.get(row) ?? 0;
    for (const column of cheapestFirst) {
      const straight = rowPrice + columnPrices[column];
      // Diagonals only add, so the rest of the row passes. This keeps a short proof of a huge board quick.
      if (straight >= 0) break;
      if (!open.isOpen(row, column)) continue;
      const cost =
        straight +
        (table.sums.get(row + column) ?? 0) +
        (table.differences.get(differenceIndex(row, column, open.n)) ?? 0);
      if (cost < 0) return `The open square ${squareName([row, column])} costs ${cost}, which is below 0.`;
    }
  }
  return undefined;
}

/**
 * Checks, in exact integers, a proof that a board has no solution. If the four lines of every open square
 * cost at least 0, so do the queens that complete the board. Yet they pay each free row and column once,
 * and each free diagonal at most once, so they pay no more than the total, which is below 0.
 */
export function checkPrices(input: BoardInput, prices: Partial<LinePrices>): PriceVerdict {
  const board = toBoard(input);
  const table: PriceTable = {
    rows: readFamily(prices, "rows", board.n),
    columns: readFamily(prices, "columns", board.n),
    sums: readFamily(prices, "sums", 2 * board.n - 1),
    differences: readFamily(prices, "differences", 2 * board.n - 1),
  };
  const open = new OpenBoard(board);
  const fault = negativeDiagonal(table) ?? totalNotNegative(open, table) ?? negativeSquare(open, table);
  return { valid: fault === undefined, fault: fault ?? null };
}
