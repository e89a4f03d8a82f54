// What is left of a node, in a form from which another search can start: a flag for each cell of the input.

import { Cell, Frame, INPUT, MAX_CELLS } from "./frame";
import { List } from "./list";
import { deleteCell, isDeleted } from "./propagate";
import { CHOSEN } from "./solutions";

export const IS_LEFT = changetype<List<u8>>(memory.data(MAX_CELLS, 16));

export function keepFlaggedCells(input: Frame): void {
  for (let id = 0; id < input.size; id++) if (!IS_LEFT[id]) deleteCell(input.cell(id));
}

/** Flags the node's cells. A row that the node has filled keeps only its queen's. */
export function flagCells(frame: Frame, inputSize: i32, inputRows: i32): void {
  IS_LEFT.clear(inputSize);
  let row = 0;
  for (let index = 0; index < frame.size; index++) {
    const id = frame.ids[index];
    const freeRow = changetype<Cell>(INPUT.addressOf(id)).row as i32;
    for (; row < freeRow; row++) IS_LEFT[CHOSEN[row]] = 1;
    row = freeRow + 1;
    if (!isDeleted(frame.cell(index))) IS_LEFT[id] = 1;
  }
  for (; row < inputRows; row++) IS_LEFT[CHOSEN[row]] = 1;
}
