import { readBoards } from "../../../src/text/notation/read.ts";

/** Each board as its 1-based columns per row, with _ for an empty row and any blocked squares after #. */
export function read(text, options) {
  return readBoards(text, options).boards.map(({ n, queens, blocked }) => {
    const rows = Array.from({ length: n }, () => []);
    for (const [row, column] of queens) rows[row].push(column + 1);
    const closed = blocked.map(([row, column]) => ` #${row + 1},${column + 1}`);
    return rows.map((columns) => columns.join("+") || "_").join(" ") + closed.join("");
  });
}

export const rows = (list, queen, empty) =>
  list.split(" ").map((column, _, all) => all.map((_, at) => (at + 1 === Number(column) ? queen : empty)));

export const grid = (list, queen, empty, between = " ", wrap = (line) => line) =>
  rows(list, queen, empty)
    .map((cells, at) => wrap(cells.join(between), at))
    .join("\n");
