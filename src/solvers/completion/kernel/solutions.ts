// The queens on the search's path, and the solutions that wait for the caller to read them.

import { Cell, Frame, INPUT, MAX_ROWS } from "./frame";
import { List } from "./list";
import { totals } from "./totals";

/** The most solutions that one step of the search reports. */
export const BATCH = 32;

const CAPACITY = 4 * BATCH * MAX_ROWS;

/** The id of the cell last chosen in each row of the input. */
export const CHOSEN = changetype<List<u16>>(memory.data(MAX_ROWS * 2, 16));

/** Copies of CHOSEN, one after another. */
export const STORED = changetype<List<u16>>(memory.data(CAPACITY * 2, 16));

let rows = 0;
let storedLength = 0;
export let keepsSolutions = false;

export function resetSolutions(inputRows: i32, keep: bool): void {
  rows = inputRows;
  keepsSolutions = keep;
}

export function emptyStore(): void {
  storedLength = 0;
}

export function hasRoomForBatch(): bool {
  return storedLength + BATCH * rows <= CAPACITY;
}

export function choose(frame: Frame, index: i32): void {
  const id = frame.ids[index];
  CHOSEN[changetype<Cell>(INPUT.addressOf(id)).row] = id;
}

/** Call it when a cell has been chosen in every row. */
export function reportSolution(): void {
  totals.solutions += 1;
  if (!keepsSolutions) return;
  for (let row = 0; row < rows; row++) STORED[storedLength + row] = CHOSEN[row];
  storedLength += rows;
}
