import { solveMeanField } from "./mean-field.ts";

/** The factor by which taking a line is expected to change the number of completions. */
export interface Multipliers {
  columns: Float64Array;
  sums: Float64Array;
  differences: Float64Array;
}

/** Some rows that every particle fills before the particles are compared and resampled. */
export interface Stage {
  /** How many rows are filled at the stage's end. */
  end: number;
  /** The multipliers at that moment. */
  multipliers: Multipliers;
  /** What each diagonal adds to the logarithm of the look-ahead when it is taken. */
  sumCosts: Float64Array;
  differenceCosts: Float64Array;
}

/** All that steers the particles of one size. It depends on nothing but the size. */
export interface Guide {
  n: number;
  /** The rows in the order of filling. */
  order: Int32Array;
  /** At `step * n + column`: how strongly that step's queen is drawn to that column. */
  attraction: Float32Array;
  /** The last one leaves a few rows open, whose completions are counted. */
  stages: Stage[];
}

/** A stage fills this share of the open rows. At an eighth, the look-aheads cost more than they gain. */
const STAGE_SHARE = 0.2;

/** The last rows are searched in full. At size 27 this nearly halves the interval; 12 rows cost as much as they gain. */
const SEARCHED_ROWS = 9;

/** From the centre outwards: the last rows are the hardest to fill, and those at the edge are attacked least. */
function fillingOrder(n: number): Int32Array {
  const distance = (row: number) => Math.abs(2 * row - (n - 1));
  return Int32Array.from({ length: n }, (_, row) => row).sort((a, b) => distance(a) - distance(b) || a - b);
}

function stageEnds(n: number): Set<number> {
  const ends = new Set<number>();
  const searched = Math.min(SEARCHED_ROWS, n >> 1);
  for (let left = n; left > searched; ) {
    left = Math.max(searched, left - Math.max(1, Math.floor(left * STAGE_SHARE)));
    ends.add(n - left);
  }
  return ends;
}

function stageOf(end: number, multipliers: Multipliers): Stage {
  const cost = (multiplier: number) => Math.log(multiplier) + 1 - multiplier;
  return {
    end,
    multipliers: structuredClone(multipliers),
    sumCosts: multipliers.sums.map(cost),
    differenceCosts: multipliers.differences.map(cost),
  };
}

export function createGuide(n: number): Guide {
  const field = solveMeanField(n);
  const order = fillingOrder(n);
  const ends = stageEnds(n);
  const attraction = new Float32Array(n * n);
  const stages: Stage[] = [];
  // Walks back from the full board. A line's multiplier falls as more open rows compete for it.
  const demand = new Float64Array(n);
  const ones = (length: number) => new Float64Array(length).fill(1);
  const multipliers = { columns: ones(n), sums: ones(2 * n), differences: ones(2 * n) };
  for (let step = n - 1; step >= 0; step--) {
    if (ends.has(step + 1)) stages.unshift(stageOf(step + 1, multipliers));
    const row = order[step];
    for (let column = 0; column < n; column++) {
      const sum = row + column;
      const difference = column - row + n - 1;
      attraction[step * n + column] =
        multipliers.columns[column] * multipliers.sums[sum] * multipliers.differences[difference];
      const chance =
        field.rows[row] * field.columns[column] * field.sums[sum] * field.differences[difference];
      demand[column] += chance / field.columns[column];
      multipliers.columns[column] = field.rows[row] / demand[column];
      multipliers.sums[sum] = 1 / (1 / multipliers.sums[sum] + chance / field.sums[sum]);
      multipliers.differences[difference] =
        1 / (1 / multipliers.differences[difference] + chance / field.differences[difference]);
    }
  }
  return { n, order, attraction, stages };
}
