import type { Step } from "../method.ts";

/** A solution stands on the board; or the row to fill has no safe square, or none that is still untried. */
export type DeadEnd = "solution" | { row: number; isUsedUp: boolean };

/** The step that takes a queen back, with the reason for it. */
export function takeBack(row: number, column: number, n: number, why: DeadEnd): Step {
  const queen = `the queen in row ${row + 1} is taken back`;
  if (why === "solution")
    return { type: "remove", row, column, note: `To look for more solutions, ${queen}.` };
  const cause = why.isUsedUp
    ? `Row ${why.row + 1} has no other square to try`
    : `Row ${why.row + 1} has no safe square left`;
  return {
    type: "remove",
    row,
    column,
    note: `${cause}, so ${queen}.`,
    marks: [{ kind: "fault", row: why.row, column: 0, columns: n }],
  };
}
