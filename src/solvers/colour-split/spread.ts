// k queens of one colour need k diagonals each way, so their rows and columns must be spread out:
// variance(rows) + variance(columns) ≥ (k² − 1) / 3. That empties most cells of a crowded colour.
import { bitCount, lowestBit } from "../../base/support/bits.ts";

/** The sum of some lines' distances from the centre, each doubled and then raised to this power. */
export function momentOf(lines: number, n: number, power: 1 | 2): number {
  let moment = 0;
  for (let rest = lines; rest !== 0; rest &= rest - 1) {
    const distance = 2 * lowestBit(rest) - (n - 1);
    moment += power === 1 ? distance : distance * distance;
  }
  return moment;
}

/** The least second moment that the columns of a placement on these rows can have. */
export function leastMoment(rows: number, n: number): number {
  const k = bitCount(rows);
  const drift = k && momentOf(rows, n, 1) ** 2 / k;
  return (4 * k * (k * k - 1)) / 3 - momentOf(rows, n, 2) + Math.floor(drift);
}
