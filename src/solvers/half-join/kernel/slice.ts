// The slice being counted: what is fixed about each of its two halves.

@unmanaged
export class Half {
  /** Columns as a quadrant counts them, so on an odd board bit 0 is the middle column. */
  leftColumns: u32;
  rightColumns: u32;
  /** 1 if the left quadrant also has the middle row. */
  middleRow: u32;
  /** Lines, by number, that the half must hold and must avoid. */
  holds: u32;
  avoids: u32;
  /** The left quadrant's row sets in the current join, as a range of their order. */
  firstRows: u32;
  endRows: u32;
  /** Whether a left quadrant whose rows equal its columns must lean the right way. */
  mustLean: u32;
  /** The list of the current join: one 64-bit mask for each placement of the half. */
  list: usize;
  length: u32;
}

const halves = memory.data(2 * offsetof<Half>());

export function halfAt(half: i32): Half {
  return changetype<Half>(halves + half * offsetof<Half>());
}

export function setColumns(half: i32, left: u32, right: u32, middleRow: u32): void {
  halfAt(half).leftColumns = left;
  halfAt(half).rightColumns = right;
  halfAt(half).middleRow = middleRow;
}

export function setLines(half: i32, holds: u32, avoids: u32): void {
  halfAt(half).holds = holds;
  halfAt(half).avoids = avoids;
}

export function setRows(half: i32, first: u32, end: u32, mustLean: u32): void {
  halfAt(half).firstRows = first;
  halfAt(half).endRows = end;
  halfAt(half).mustLean = mustLean;
}
