import { checkCube } from "../cubes/check.ts";
import { type Cube, cellCount } from "../cubes/cube.ts";
import { groupDigits } from "../support/arguments.ts";
import { NQueensError } from "../support/errors.ts";

/** Queens on a board of three or more dimensions. A cell ends with its row and column, counted from 0. */
export interface CubePlacement {
  readonly n: number;
  readonly cells: readonly (readonly number[])[];
}

/** One n × n slice. `name` is the coordinates that its cells share: "2", or "2,1" in four dimensions. */
export interface Layer {
  name: string;
  /** Each queen as row × n + column. */
  queens: Set<number>;
}

export const cellText = (cell: readonly number[], base: number) =>
  `(${cell.map((at) => at + base).join(",")})`;

/** "4 × 4 × 4: 7 queens". As a first line, it tells the reader the board's shape. */
export function cubeTitle({ n, cells }: CubePlacement): string {
  return `${cells[0].map(() => n).join(" × ")}: ${groupDigits(cells.length)} ${cells.length === 1 ? "queen" : "queens"}`;
}

/** Every layer in order, empty ones included. */
export function layersOf({ n, cells }: CubePlacement, base: number): Layer[] {
  let names: number[][] = [[]];
  for (let axis = 2; axis < cells[0].length; axis++)
    names = names.flatMap((name) => Array.from({ length: n }, (_, at) => [...name, at + base]));
  const layers = names.map((name) => ({ name: name.join(","), queens: new Set<number>() }));
  for (const cell of cells) {
    const index = cell.reduce((sum, coordinate) => sum * n + coordinate);
    layers[Math.floor(index / (n * n))].queens.add(index % (n * n));
  }
  return layers;
}

export function* layerChunks(
  placement: CubePlacement,
  base: number,
  [empty, queen] = ".Q",
): Generator<string> {
  const indices = Array.from({ length: placement.n }, (_, at) => at);
  for (const { name, queens } of layersOf(placement, base)) {
    const marks = (row: number) =>
      indices.map((column) => (queens.has(row * placement.n + column) ? queen : empty));
    yield `\nLayer ${name}\n${indices.map((row) => `${marks(row).join(" ")}\n`).join("")}`;
  }
}

const CELLS_PER_CHUNK = 4096;

export function* tupleChunks({ cells }: CubePlacement, base: number): Generator<string> {
  for (let at = 0; at < cells.length; at += CELLS_PER_CHUNK)
    yield cells
      .slice(at, at + CELLS_PER_CHUNK)
      .map((cell) => `${cellText(cell, base)}\n`)
      .join("");
}

const MAX_LAYERED_CELLS = 2 ** 22;

/** A larger board's layers would scroll by for too long, so unasked it is written as tuples. */
const MAX_SHOWN_CELLS = 5000;

export function requireCubeFormat(format: string, cube: Cube): void {
  if (!["grid", "unicode", "pairs", "list", "json"].includes(format)) {
    const message = `${format} cannot hold ${cube.dimensions} dimensions; use grid, unicode, pairs, json or svg.`;
    throw new NQueensError("unsupported", message, { option: "format" });
  }
  if ((format !== "grid" && format !== "unicode") || cellCount(cube) <= MAX_LAYERED_CELLS) return;
  const message = `${format} takes at most ${groupDigits(MAX_LAYERED_CELLS)} cells; use pairs or json.`;
  throw new NQueensError("too-large", message, { option: "format" });
}

/** `pairs` and `list` both give one tuple per queen. */
export function cubeChunks(placement: CubePlacement, base: number, asked?: string, title?: string): string[] {
  const { n, cells } = placement;
  // Attacks are no obstacle to writing a board, but cells of the wrong shape are.
  const cube = checkCube(cells, { size: n, limit: 1 });
  const format = asked ?? (cellCount(cube) <= MAX_SHOWN_CELLS ? "grid" : "pairs");
  requireCubeFormat(format, cube);
  const heading = `${title ?? cubeTitle(placement)}\n`;
  if (format === "json") return [`${JSON.stringify({ n, dimensions: cube.dimensions, cells })}\n`];
  if (format === "pairs" || format === "list") return [heading, ...tupleChunks(placement, base)];
  return [heading, ...layerChunks(placement, base, format === "grid" ? ".Q" : "·♛")];
}
