import { VALUE } from "./bound";
import { Frame, MAX_LINES } from "./frame";
import { List } from "./list";
import { isDeleted } from "./propagate";

/** The sum of the squared chances on each line. */
const CONTEST = changetype<List<f64>>(memory.data(MAX_LINES * 8, 16));

/**
 * Picks a likely cell that attacks other likely cells, so that both placing and deleting it move the bound.
 * A `cornerBias` above 0 favours the top right corner, where a lexicographic prefix leaves the least room.
 */
export function chooseBranchCell(frame: Frame, cornerBias: f64): i32 {
  const size = frame.size;
  CONTEST.clear(frame.lineEnd);
  for (let index = 0; index < size; index++) {
    const cell = frame.cell(index);
    const square = VALUE[index] * VALUE[index];
    CONTEST[cell.row] += square;
    CONTEST[cell.column] += square;
    CONTEST[cell.sum] += square;
    CONTEST[cell.difference] += square;
  }
  let best = 0;
  let bestScore = f64.NEGATIVE_INFINITY;
  for (let index = 0; index < size; index++) {
    const cell = frame.cell(index);
    const chance = VALUE[index];
    const contest = CONTEST[cell.row] + CONTEST[cell.column] + CONTEST[cell.sum] + CONTEST[cell.difference];
    const distance = (cell.row as i32) + frame.columnEnd - 1 - (cell.column as i32);
    // Placing a cell that is all but certain teaches little.
    const promise = chance * (1 - chance / 2);
    const score = (promise * (contest - 3 * chance * chance)) / (1 + cornerBias * distance);
    if (score > bestScore && !isDeleted(cell)) {
      bestScore = score;
      best = index;
    }
  }
  return best;
}
