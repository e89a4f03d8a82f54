/** How many queens stand on each column and diagonal, so that testing a square takes constant time. */
export class LineCounts {
  readonly n: number;
  readonly columns: Int32Array;
  readonly sums: Int32Array;
  readonly differences: Int32Array;

  constructor(n: number) {
    this.n = n;
    this.columns = new Int32Array(n);
    this.sums = new Int32Array(2 * n);
    this.differences = new Int32Array(2 * n);
  }

  /** The queens on a square's column and two diagonals. A queen on the square itself counts three times. */
  through(row: number, column: number): number {
    return this.columns[column] + this.sums[row + column] + this.differences[row - column + this.n - 1];
  }

  add(row: number, column: number): void {
    this.columns[column]++;
    this.sums[row + column]++;
    this.differences[row - column + this.n - 1]++;
  }

  remove(row: number, column: number): void {
    this.columns[column]--;
    this.sums[row + column]--;
    this.differences[row - column + this.n - 1]--;
  }
}
