import { QUEEN_PATH } from "../board/queen.tsx";
import { rowsInSight, type Viewport } from "./viewport.ts";

/** In pixels of the canvas: a smaller square shows neither its colour nor a queen's shape. */
const MIN_DRAWN_SQUARE = 9;
/** More dots than this are set pixel by pixel, which is far quicker than a call for each. */
const MAX_ROUND_DOTS = 5000;

type Pen = CanvasRenderingContext2D;

function paintSquares(
  pen: Pen,
  queens: Int32Array,
  view: Viewport,
  colours: { ink: string; dark: string },
): void {
  const side = pen.canvas.width / view.span;
  const shape = new Path2D(QUEEN_PATH);
  const [first, end] = rowsInSight(view, queens.length);
  for (let row = first; row < end; row++) {
    const y = (row - view.top) * side;
    pen.fillStyle = colours.dark;
    for (let column = Math.floor(view.left); column < view.left + view.span; column++) {
      if ((row + column) % 2) pen.fillRect((column - view.left) * side, y, side, side);
    }
    pen.fillStyle = colours.ink;
    pen.setTransform(side / 100, 0, 0, side / 100, (queens[row] - view.left) * side, y);
    pen.fill(shape);
    pen.resetTransform();
  }
}

function paintDots(pen: Pen, queens: Int32Array, view: Viewport, radius: number): void {
  const side = pen.canvas.width / view.span;
  const [first, end] = rowsInSight(view, queens.length);
  for (let row = first; row < end; row++) {
    const column = queens[row] + 0.5 - view.left;
    if (column < 0 || column > view.span) continue;
    pen.beginPath();
    pen.arc(column * side, (row + 0.5 - view.top) * side, radius, 0, 2 * Math.PI);
    pen.fill();
  }
}

/** Each queen darkens her pixel by `share`, and the fill colour then shows through that mask. */
function paintDensity(pen: Pen, queens: Int32Array, view: Viewport, share: number): void {
  const { width } = pen.canvas;
  const mask = pen.createImageData(width, width);
  const { data } = mask;
  const { top, left, span } = view;
  const [first, end] = rowsInSight(view, queens.length);
  const opacity = Math.ceil(255 * share);
  for (let row = first; row < end; row++) {
    const x = Math.floor(((queens[row] - left) * width) / span);
    if (x >= 0 && x < width) data[4 * (Math.floor(((row - top) * width) / span) * width + x) + 3] += opacity;
  }
  pen.putImageData(mask, 0, 0);
  pen.globalCompositeOperation = "source-in";
  pen.fillRect(0, 0, width, width);
}

/** The canvas's style gives the colours: `color` for queens, and `caret-color` for dark squares. */
export function paintSolution(canvas: HTMLCanvasElement, queens: Int32Array, view: Viewport): void {
  const pen = canvas.getContext("2d");
  if (!pen) return;
  const { color: ink, caretColor: dark } = getComputedStyle(canvas);
  pen.globalCompositeOperation = "source-over";
  pen.clearRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = ink;
  const expected = view.span ** 2 / queens.length;
  if (canvas.width / view.span >= MIN_DRAWN_SQUARE) paintSquares(pen, queens, view, { ink, dark });
  else if (expected > MAX_ROUND_DOTS)
    paintDensity(pen, queens, view, Math.min(1, (0.25 * canvas.width ** 2) / expected));
  else paintDots(pen, queens, view, canvas.width * Math.min(0.007, 0.13 / Math.sqrt(expected)));
}
