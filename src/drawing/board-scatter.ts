import { groupDigits } from "../base/support/text.ts";
import type { Diagonal } from "../problem/board.ts";
import { forEachQueen, type Placement } from "../problem/placement.ts";
import { boardSvg, BOARD_COLOURS as COLOURS } from "./frame.ts";
import { element } from "./markup.ts";

const SIDE = 800;

/** Up to here each square gets a dot. Beyond, squares are counted into bins, so the file stays small. */
const MAX_DOTS = 20_000;
const BINS = 200;
const SHADES = 8;

type Visit = (row: number, column: number) => void;

const rounded = (value: number) => Math.round(value * 10) / 10;

function dots(n: number, each: (visit: Visit) => void, colour: string): string {
  let d = "";
  each((row, column) => {
    d += `M${rounded(((column + 0.5) * SIDE) / n)} ${rounded(((row + 0.5) * SIDE) / n)}h0`;
  });
  const width = rounded(Math.max(2, SIDE / n, Math.min(4, 4000 / n)));
  return d && element("path", { d, stroke: colour, "stroke-width": width, "stroke-linecap": "round" });
}

function density(n: number, each: (visit: Visit) => void, colour: string): string {
  const counts = new Int32Array(BINS * BINS);
  const bin = (index: number) => Math.floor((index * BINS) / n);
  each((row, column) => counts[bin(row) * BINS + bin(column)]++);
  const most = counts.reduce((a, b) => Math.max(a, b));
  const side = SIDE / BINS;
  const paths = new Array<string>(SHADES + 1).fill("");
  counts.forEach((count, at) => {
    paths[Math.ceil((count * SHADES) / most)] +=
      `M${(at % BINS) * side} ${(Math.floor(at / BINS) + 0.5) * side}h${side}`;
  });
  const shade = (d: string, level: number) =>
    level > 0 && d
      ? element("path", { d, stroke: colour, "stroke-width": side, opacity: level / SHADES })
      : "";
  return paths.map(shade).join("");
}

function diagonalLines(n: number, diagonals: readonly Diagonal[]): string {
  const segments = diagonals.map(({ kind, index }) => {
    const reach = Math.round(((index + 1) * SIDE) / n);
    const [low, high] = [Math.max(0, reach - SIDE), Math.min(SIDE, reach)];
    return kind === "sum" ? `M${high} ${low}L${low} ${high}` : `M${SIDE - high} ${low}L${SIDE - low} ${high}`;
  });
  return segments.length > 0
    ? element("path", { d: [...new Set(segments)].join(""), stroke: COLOURS.closed })
    : "";
}

/** A board too large for its squares to be seen. */
export function drawScatter(placement: Placement, title: string, base: number): string {
  const { n, blocked, diagonals, columns } = placement;
  const plot = (count: number) => (count <= MAX_DOTS ? dots : density);
  const eachBlocked = (visit: Visit) => {
    for (const [row, column] of blocked) visit(row, column);
  };
  const last = groupDigits(n - 1 + base);
  const label = (text: string, attributes: Record<string, string | number>) =>
    element("text", { y: -9, "font-size": 14, fill: COLOURS.label, ...attributes }, text);
  return boardSvg(title, { width: SIDE, height: SIDE }, [
    diagonalLines(n, diagonals),
    plot(blocked.length)(n, eachBlocked, COLOURS.dark),
    plot(columns.length)(n, (visit) => forEachQueen(placement, visit), COLOURS.ink),
    element("rect", { width: SIDE, height: SIDE, fill: "none", stroke: COLOURS.label }),
    label(String(base), { x: -12 }),
    label(`column ${last}`, { x: SIDE, "text-anchor": "end" }),
    label(`row ${last}`, { x: -SIDE, "text-anchor": "start", transform: "rotate(-90)" }),
  ]);
}
