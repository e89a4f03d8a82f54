/**
 * The most even spread of queens that meets the rules on average, as in Simkin's bound on Q(n).
 * A square's chance of holding a queen is the product of the factors of its four lines. A diagonal's
 * factor is also its chance of staying empty.
 */
export interface MeanField {
  rows: Float64Array;
  columns: Float64Array;
  /** By row + column. */
  sums: Float64Array;
  /** By column − row + n − 1. */
  differences: Float64Array;
}

/** Any positive factors give an unbiased estimate, so a rough solution only widens the interval. */
const ROUNDS = 24;

export function solveMeanField(n: number): MeanField {
  const ones = (length: number) => new Float64Array(Math.max(length, 0)).fill(1);
  const field = { rows: ones(n), columns: ones(n), sums: ones(2 * n - 1), differences: ones(2 * n - 1) };
  for (let round = 0; round < ROUNDS; round++) {
    balance(field, field.rows, { perRow: 1, perColumn: 0, offset: 0 }, "full");
    balance(field, field.sums, { perRow: 1, perColumn: 1, offset: 0 }, "may be empty");
    balance(field, field.differences, { perRow: -1, perColumn: 1, offset: n - 1 }, "may be empty");
    balance(field, field.columns, { perRow: 0, perColumn: 1, offset: 0 }, "full");
  }
  return field;
}

/** Rescales one family of parallel lines so that the chances on each, with that of being empty, sum to 1. */
function balance(
  { rows, columns, sums, differences }: MeanField,
  factors: Float64Array,
  { perRow, perColumn, offset }: { perRow: number; perColumn: number; offset: number },
  rule: "full" | "may be empty",
): void {
  const n = rows.length;
  const totals = rule === "full" ? new Float64Array(factors.length) : factors.slice();
  for (let row = 0; row < n; row++) {
    for (let column = 0; column < n; column++) {
      totals[offset + perRow * row + perColumn * column] +=
        rows[row] * columns[column] * sums[row + column] * differences[column - row + n - 1];
    }
  }
  for (let line = 0; line < factors.length; line++) factors[line] /= totals[line];
}
