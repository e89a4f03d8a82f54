// What the GPU is told of a piece's geometry: each half's open squares, and the order of its lines.
import { bitCount } from "../../base/support/bits.ts";
import type { Piece } from "../../solvers/half-join/pieces.ts";
import { MAIN_DIAGONALS, settledLines } from "../../solvers/half-join/slices.ts";
import type { Layout, View } from "../../solvers/half-join/units.ts";

export interface HalfShape {
  /** The left quadrant's columns in the low 16 bits, and the right one's in the high 16. */
  columns: number;
  middleRow: number;
  holds: number;
  /** For each row, its open columns, packed like `columns`. */
  readonly open: Uint32Array;
}

export interface PieceShape {
  readonly halves: readonly HalfShape[];
  /** Each line's place, with the lines that both halves are most likely to hold first. */
  readonly ranks: Uint32Array;
  /** How many lines both halves can hold. */
  live: number;
}

const ROWS = 16;
const LEFT_COLUMNS = 0xffff;

/** The open squares of one half of a view, with columns packed as in `HalfShape`. */
interface Survey {
  readonly open: Uint32Array;
  /** For each line and row. */
  readonly onLine: Uint32Array;
  /** For each line: its columns outside the middle row. */
  readonly columnsOnLine: Uint32Array;
}

/** The lines are x + y = v and x − y = v, numbered from the centre as in half-join/kernel/board.ts. */
function linesThrough(n: number, quadrant: number, row: number, column: number): number[] {
  const rises = quadrant === 1 || quadrant === 2;
  return [column - row, column + row + 1 - (n & 1)].flatMap((distance, isAcross) => {
    const v = quadrant & 1 ? distance : -distance;
    return distance < n / 2 ? 2 * (v > 0 ? 2 * v - 1 : -2 * v) + Number(!isAcross === rises) : [];
  });
}

function surveyHalf(n: number, lines: number, view: View, half: number): Survey {
  const open = new Uint32Array(ROWS);
  const onLine = new Uint32Array(lines * ROWS);
  const columnsOnLine = new Uint32Array(lines);
  for (const wing of [0, 1]) {
    for (const [row, columns] of view.open[2 * half + wing].entries()) {
      open[row] |= columns << (16 * wing);
      for (let column = 0; columns >> column; column++) {
        const square = (columns & (1 << column)) << (16 * wing);
        for (const line of linesThrough(n, 2 * half + wing, row, column)) {
          onLine[line * ROWS + row] |= square;
          if (row >= (n & 1)) columnsOnLine[line] |= square;
        }
      }
    }
  }
  return { open, onLine, columnsOnLine };
}

/** The function that it gives fills in the same object each time, since it runs for every piece. */
export function createShaper({ n, order }: Layout): (piece: Piece) => PieceShape {
  const odd = n & 1;
  const lines = Math.max(0, 4 * Math.ceil(n / 2) - 2);
  const surveysByView = new Map<View, Survey[]>();
  const halves = [0, 1].map(() => ({ columns: 0, middleRow: 0, holds: 0, open: new Uint32Array(ROWS) }));
  const shape = { halves, ranks: new Uint32Array(lines), live: 0 };
  const scores = new Uint32Array(lines);

  function openSquares(half: HalfShape, { open, onLine }: Survey, avoided: number): void {
    for (let row = 0; row < ROWS; row++) half.open[row] = open[row] & half.columns;
    if (odd) half.open[0] &= half.middleRow * LEFT_COLUMNS;
    for (let line = 0; avoided >> line; line++) {
      if (((avoided >> line) & 1) === 0) continue;
      for (let row = 0; row < ROWS; row++) half.open[row] &= ~onLine[line * ROWS + row];
    }
  }

  function squaresOn(line: number, half: HalfShape, { onLine, columnsOnLine }: Survey): number {
    const inMiddleRow = half.middleRow && onLine[line * ROWS] & half.open[0];
    return bitCount(columnsOnLine[line] & half.columns) + Number(inMiddleRow !== 0);
  }

  return ({ unit: { view, left, right }, slice }) => {
    const surveys = surveysByView.get(view) ?? [0, 1].map((half) => surveyHalf(n, lines, view, half));
    surveysByView.set(view, surveys);
    const [top, bottom] = halves;
    const middle = Number(view.kind === "cross");
    const settled = settledLines(slice) | (view.kind === "centre" ? MAIN_DIAGONALS : 0);
    top.columns = (left << odd) | (((right << odd) | middle) << 16);
    top.holds = slice.top;
    bottom.columns = ((left ^ order.all) << odd) | ((right ^ order.all) << (odd + 16));
    bottom.holds = slice.bottom;
    bottom.middleRow = middle;
    openSquares(top, surveys[0], settled ^ slice.top);
    openSquares(bottom, surveys[1], settled ^ slice.bottom);

    shape.live = 0;
    for (let line = 0; line < lines; line++) {
      const isSettled = line < 32 && (settled >> line) & 1;
      const pairs = isSettled ? 0 : squaresOn(line, top, surveys[0]) * squaresOn(line, bottom, surveys[1]);
      shape.live += Number(pairs > 0);
      scores[line] = 64 * pairs + line;
    }
    scores.sort();
    for (let at = 0; at < lines; at++) shape.ranks[scores[at] % 64] = lines - 1 - at;
    return shape;
  };
}
