import type { Square } from "nqueens/internal";

const CROWN = "M29 66 17.5 35 36 52 32.5 24 45.5 49 50 19 54.5 49 67.5 24 64 52 82.5 35 71 66Q50 60 29 66Z";
const COLLAR = "M30 71Q50 65 70 71L69 75Q50 70 31 75Z";
const FOOT = "M30 80Q50 75 70 80Q76 82 76 87H24Q24 82 30 80Z";
const PEARLS = [
  [16.5, 32],
  [32, 21.5],
  [50, 16.5],
  [68, 21.5],
  [83.5, 32],
].map(([x, y]) => `M${x - 4.5} ${y}a4.5 4.5 0 0 1 9 0a4.5 4.5 0 0 1-9 0Z`);

/** A queen in a box of 100 by 100. */
export const QUEEN_PATH = [CROWN, COLLAR, FOOT, ...PEARLS].join("");

export type QueenLook =
  "plain" | "attacked" | "fixed" | "latest" | "solved" | "ghost" | "leaving" | "supposed";

export function Queen({ square: [row, column], look = "plain" }: { square: Square; look?: QueenLook }) {
  return (
    <g class={`queen ${look}`} transform={`translate(${column + 0.07} ${row + 0.06}) scale(0.0086)`}>
      <path d={QUEEN_PATH} />
    </g>
  );
}
