// A proof by line prices, as tables that can be added up by hand.
import { type Board, differenceIndex, squareName } from "../../problem/board.ts";
import { OpenBoard } from "../../problem/open-board.ts";
import type { LinePrices } from "../../problem/prices.ts";
import { type Table, tableOf } from "./report.ts";

/** Past this, the squares are left to the reader, or to `checkPrices`. */
const MOST_LISTED_SQUARES = 300;

/** The price of each line with their total, and what each free square costs. Lines without a price are left out. */
export function priceTables(board: Board, prices: LinePrices, base = 1): Table[] {
  const { n } = board;
  const diagonal = (slant: string, row: number, column: number) =>
    `${slant} diagonal through ${squareName([row, column], base)}`;
  const top = (index: number) => Math.max(0, index - n + 1);
  const names: Record<keyof LinePrices, (index: number) => string> = {
    rows: (row) => `row ${row + base}`,
    columns: (column) => `column ${column + base}`,
    sums: (index) => diagonal("/", top(index), index - top(index)),
    differences: (index) => diagonal("\\", top(index), top(index) - index + n - 1),
  };
  const families = Object.keys(names) as (keyof LinePrices)[];
  const lines = families.flatMap((family) =>
    prices[family].map(([index, price]) => ({ name: names[family](index), price })),
  );
  const total = { name: "total", price: lines.reduce((sum, { price }) => sum + price, 0) };
  const caption = "Every other line costs 0. No diagonal costs less than 0.";
  const ofLines = tableOf(
    { name: "line-prices", title: "The prices of the lines", caption },
    [...lines, total],
    [
      ["Line", "text", ({ name }) => name],
      ["Price", "exact", ({ price }) => price],
    ],
  );

  const open = new OpenBoard(board);
  const byIndex = families.map((family) => new Map(prices[family]));
  const squares = [...open.freeRows].flatMap((row) =>
    Array.from(
      open.freeColumns.filter((column) => open.isOpen(row, column)),
      (column) => {
        const indices = [row, column, row + column, differenceIndex(row, column, n)];
        return {
          name: squareName([row, column], base),
          costs: indices.map((index, at) => byIndex[at].get(index) ?? 0),
        };
      },
    ),
  );
  if (squares.length > MOST_LISTED_SQUARES) return [ofLines];
  const ofSquares = tableOf({ name: "square-prices", title: "What each free square costs" }, squares, [
    ["Square", "text", ({ name }) => name],
    ["Row", "exact", ({ costs }) => costs[0]],
    ["Column", "exact", ({ costs }) => costs[1]],
    ["/", "exact", ({ costs }) => costs[2]],
    ["\\", "exact", ({ costs }) => costs[3]],
    ["Sum", "exact", ({ costs }) => costs.reduce((sum, cost) => sum + cost)],
  ]);
  return [ofLines, ofSquares];
}
