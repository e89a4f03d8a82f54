// Loaded only for svg, so that other counts start without the code for drawing.
import { drawBoard } from "../../../drawing.ts";
import type { Board, CountReport } from "../../../internal.ts";
import { counted } from "../../../text.ts";

export function drawHeatMap({ count, squares }: CountReport, board: Board, base?: number): string {
  const title = `How many of the ${counted(count ?? 0, "solution")} have a queen on each square`;
  return drawBoard(board, { heat: squares, base, title });
}
