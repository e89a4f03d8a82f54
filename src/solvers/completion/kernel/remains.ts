// What is left of a node, in a form from which another search can go on: a flag for each cell of the input,
// and how the search was tuned there. To find that tuning again would cost several times the search itself.

import { Cell, Frame, INPUT, MAX_CELLS, MAX_LINES } from "./frame";
import { List } from "./list";
import { deleteCell, isDeleted } from "./propagate";
import { CHOSEN } from "./solutions";

export const IS_LEFT = changetype<List<u8>>(memory.data(MAX_CELLS, 16));

/** The weights of the input's lines follow this record in memory. */
@unmanaged
class Tuning {
  sweeps: f64;
  leafCells: f64;
}

export const TUNING = changetype<Tuning>(memory.data(offsetof<Tuning>() + MAX_LINES * 8, 16));

/** Negative for a compulsory line, and 0 for a line that the node has no more. */
const WEIGHT_LEFT = List.at<f64>(changetype<usize>(TUNING) + offsetof<Tuning>());

export function loadRemains(input: Frame): void {
  for (let id = 0; id < input.size; id++) if (!IS_LEFT[id]) deleteCell(input.cell(id));
  for (let line = 0; line < input.lineEnd; line++) {
    const weight = WEIGHT_LEFT[line];
    if (weight !== 0) input.weights[line] = abs(weight);
    if (weight < 0) input.compulsory[line] = -1;
  }
}

function storeCell(frame: Frame, cell: Cell, id: i32): void {
  IS_LEFT[id] = 1;
  for (let family = 0; family < 4; family++) {
    const line = cell.line(family);
    const weight = frame.compulsory[line] ? -frame.weights[line] : frame.weights[line];
    WEIGHT_LEFT[changetype<Cell>(INPUT.addressOf(id)).line(family)] = weight;
  }
}

/** A row that the node has filled keeps only its queen's cell. */
export function storeRemains(frame: Frame, inputSize: i32, inputRows: i32, inputLines: i32): void {
  IS_LEFT.clear(inputSize);
  WEIGHT_LEFT.clear(inputLines);
  let row = 0;
  for (let index = 0; index < frame.size; index++) {
    const id = frame.ids[index];
    const freeRow = changetype<Cell>(INPUT.addressOf(id)).row as i32;
    for (; row < freeRow; row++) IS_LEFT[CHOSEN[row]] = 1;
    row = freeRow + 1;
    if (!isDeleted(frame.cell(index))) storeCell(frame, frame.cell(index), id);
  }
  for (; row < inputRows; row++) IS_LEFT[CHOSEN[row]] = 1;
}
