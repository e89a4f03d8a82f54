import { type Board, differenceIndex, EMPTY } from "./board.ts";

/** What a board's constraints leave to be filled. Memory follows n and the input, not n². */
export class OpenBoard {
  readonly n: number;
  /** The column of each row's fixed queen, or EMPTY. */
  readonly queens: Int32Array;
  /** The rows and columns without a fixed queen, in ascending order. */
  readonly freeRows: Int32Array;
  readonly freeColumns: Int32Array;
  /** 1 for a diagonal that is excluded or holds a fixed queen. */
  readonly closedSums: Uint8Array;
  readonly closedDifferences: Uint8Array;
  readonly #blocked: SquaresByRow | undefined;

  constructor({ n, queens, blocked, diagonals }: Board) {
    this.n = n;
    this.queens = new Int32Array(n).fill(EMPTY);
    this.closedSums = new Uint8Array(2 * n);
    this.closedDifferences = new Uint8Array(2 * n);
    const rowByColumn = new Int32Array(n).fill(EMPTY);
    for (let at = 0; at < queens.length; at++) {
      const row = queens[at][0];
      const column = queens[at][1];
      this.queens[row] = column;
      rowByColumn[column] = row;
      this.closedSums[row + column] = 1;
      this.closedDifferences[differenceIndex(row, column, n)] = 1;
    }
    for (const { kind, index } of diagonals)
      (kind === "sum" ? this.closedSums : this.closedDifferences)[index] = 1;
    this.freeRows = emptyPlaces(this.queens);
    this.freeColumns = emptyPlaces(rowByColumn);
    this.#blocked = groupByRow(n, blocked);
  }

  isBlocked(row: number, column: number): boolean {
    if (this.#blocked === undefined) return false;
    const { starts, columns } = this.#blocked;
    let low = starts[row];
    let high = starts[row + 1];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (columns[middle] === column) return true;
      if (columns[middle] < column) low = middle + 1;
      else high = middle;
    }
    return false;
  }

  /** Whether a queen may stand where a free row meets a free column. */
  isOpen(row: number, column: number): boolean {
    return (
      (this.closedSums[row + column] | this.closedDifferences[row - column + this.n - 1]) === 0 &&
      !this.isBlocked(row, column)
    );
  }
}

function emptyPlaces(owners: Int32Array): Int32Array {
  let count = 0;
  for (let at = 0; at < owners.length; at++) if (owners[at] === EMPTY) count++;
  const places = new Int32Array(count);
  for (let at = 0, next = 0; next < count; at++) if (owners[at] === EMPTY) places[next++] = at;
  return places;
}

/** Row r's columns, in ascending order, run from `starts[r]` up to `starts[r + 1]`. */
interface SquaresByRow {
  starts: Int32Array;
  columns: Int32Array;
}

function groupByRow(n: number, squares: Board["blocked"]): SquaresByRow | undefined {
  if (squares.length === 0) return undefined;
  const starts = new Int32Array(n + 1);
  for (let at = 0; at < squares.length; at++) starts[squares[at][0]]++;
  for (let row = 0; row < n; row++) starts[row + 1] += starts[row];
  const columns = new Int32Array(squares.length);
  for (let at = 0; at < squares.length; at++) columns[--starts[squares[at][0]]] = squares[at][1];
  for (let row = 0; row < n; row++)
    if (starts[row + 1] - starts[row] > 1) columns.subarray(starts[row], starts[row + 1]).sort();
  return { starts, columns };
}
