// Boards of three or more dimensions as text: a title such as "4 × 4 × 4", then layers or tuples.
import { NQueensError } from "../../../base/support/errors.ts";
import { counted, groupDigits, quote } from "../../../base/support/text.ts";
import { forEachCell, type Placement, problemUnder, toPlacement } from "../../../problem/placement.ts";
import { cellAt, cellCount, numberOf } from "../../../problem/problem.ts";
import { type Entry, MAX, pastLimit, unreadable } from "../entry.ts";
import type { Context } from "../run.ts";
import type { Line, Lines } from "../scan/lines.ts";
import { jsonItems, pairChunks } from "./pairs.ts";
import { type Chunk, cannotHold } from "./writer.ts";

/** "4 × 4 × 4: 7 queens". As a first line, it tells the reader the board's shape. */
export const cubeTitle = (placement: Placement): string =>
  `${problemUnder(placement).sides.join(" × ")}: ${counted(placement.columns.length, "queen")}`;

/** Every n × n slice in order. `name` is the coordinates that its cells share, and each queen is row × n + column. */
export function layersOf(placement: Placement, base: number): { name: string; queens: Set<number> }[] {
  const [cube, area] = [problemUnder(placement), placement.n * placement.n];
  const layers = Array.from({ length: cellCount(cube) / area }, (_, at) => {
    const shared = cellAt(cube, at * area).slice(0, -2);
    return { name: shared.map((index) => index + base).join(), queens: new Set<number>() };
  });
  forEachCell(placement, (cell) =>
    layers[Math.floor(numberOf(cube, cell) / area)].queens.add(numberOf(cube, cell) % area),
  );
  return layers;
}

const MAX_LAYERED_CELLS = 2 ** 22;

/** A larger board's layers would scroll by for too long, so unasked it is written as tuples. */
const MAX_SHOWN_CELLS = 5000;

export function requireCubeFormat(format: string, n: number, dimensions: number): void {
  if (!["grid", "unicode", "pairs", "list", "json"].includes(format)) {
    const message = `${format} cannot hold ${dimensions} dimensions; use grid, unicode, pairs, json or svg.`;
    throw new NQueensError("unsupported", message, { option: "format" });
  }
  if ((format !== "grid" && format !== "unicode") || n ** dimensions <= MAX_LAYERED_CELLS) return;
  const message = `${format} takes at most ${groupDigits(MAX_LAYERED_CELLS)} cells; use pairs or json.`;
  throw new NQueensError("too-large", message, { option: "format" });
}

/** `pairs` and `list` both give one tuple per queen. */
export function cubeChunks(
  placement: Placement,
  base: number,
  asked?: string,
  title = cubeTitle(placement),
): Chunk[] {
  const { 0: n, length: dimensions } = problemUnder(placement).sides;
  const format = asked ?? (n ** dimensions <= MAX_SHOWN_CELLS ? "grid" : "pairs");
  requireCubeFormat(format, n, dimensions);
  if (format === "json")
    return [`{"n":${n},"dimensions":${dimensions},"cells":[`, ...jsonItems(placement), "]}\n"];
  if (format === "pairs" || format === "list")
    return [`${title}\n`, ...pairChunks(placement, base, { open: "(", close: ")\n", between: "" })];
  const [layers, indices] = [layersOf(placement, base), Array.from({ length: n }, (_, at) => at)];
  if (layers.reduce((sum, { queens }) => sum + queens.size, 0) < placement.columns.length)
    throw cannotHold(format, "two queens on one cell");
  const [empty, queen] = format === "grid" ? ".Q" : "·♛";
  const grids = layers.map(({ name, queens }) => {
    const marks = (row: number) => indices.map((at) => (queens.has(row * n + at) ? queen : empty));
    return `\nLayer ${name}\n${indices.map((row) => `${marks(row).join(" ")}\n`).join("")}`;
  });
  return [`${title}\n`, ...grids];
}

const TITLE = /^\s*(\d{1,6})((?:\s*[x×]\s*\1){2,7})(?!\d|\s*[x×]\s*\d)/i;
const HEADING = /^\s*layer\s+(\d{1,6}(?:\s*,\s*\d{1,6}){0,5})\s*:?\s*$/i;
const TUPLE = /[([]\s*\d{1,9}(?:\s*,\s*\d{1,9}){0,99}\s*[)\]]/g;
const BETWEEN_TUPLES = /^[\s,;[\]{}]*$/;

const numbersIn = (text: string) => (text.match(/\d+/g) ?? []).map(Number);

/** The line's tuples, if it holds nothing else. */
function tuplesIn(text: string): number[][] | undefined {
  return BETWEEN_TUPLES.test(text.replace(TUPLE, "")) ? (text.match(TUPLE) ?? []).map(numbersIn) : undefined;
}

/** Without a title, (1,3,2) is a 3 × 3 board; triples are cells only if they are too large for that. */
export function isCubeText(lines: readonly string[]): boolean {
  const texts = lines.filter((text) => text.trim() !== "");
  if (texts.length === 0) return false;
  if (TITLE.test(texts[0]) || HEADING.test(texts[0])) return true;
  if (!/^[\s[{]*[([]\s*\d+\s*,\s*\d+\s*,\s*\d+\s*[)\]]/.test(texts[0].slice(0, 200))) return false;
  const tuples = texts.flatMap((text) => tuplesIn(text) ?? [[]]);
  const values = tuples.flat();
  const isTooLarge = values.some((value) => value > 3) || (values.includes(3) && values.includes(0));
  return tuples.length > 1 && tuples.every(({ length }) => length === 3) && isTooLarge;
}

/** The cells of a layer's rows. They count from the same number as the layers do. */
function layerCells([heading, ...rows]: readonly Line[], n: number, base: number): number[][] {
  const name = numbersIn(heading.text);
  const cells = rows.flatMap(({ text, number: line }, row) => {
    const marks = [...text.replace(/\s/g, "")];
    const stranger = marks.find((mark) => !"Qq♛♕1.·_-0".includes(mark));
    if (stranger) throw unreadable(line, `${quote(stranger)} is neither a queen (Q) nor an empty cell (.).`);
    if (marks.length !== n) throw unreadable(line, `this row has ${marks.length} cells, not ${n}.`);
    return marks.flatMap((mark, at) => ("Qq♛♕1".includes(mark) ? [[...name, row + base, at + base]] : []));
  });
  if (rows.length === n) return cells;
  throw unreadable(heading.number, `layer ${name} ends after ${rows.length} rows.`);
}

/** `sections` is the title and any tuples, and then each layer with its heading. */
function parseCube([top, ...layers]: readonly Line[][], { settings, notes }: Context): Entry {
  const [{ number: line, text: title }] = top[0] ? top : layers[0];
  const [, size, others] = TITLE.exec(title) ?? [];
  const names = layers.map(([heading]) => String(numbersIn(heading.text)));
  const twice = names.findIndex((name, at) => at > 0 && name === names[at - 1]);
  if (new Set(names).size < names.length)
    throw unreadable(layers[twice]?.[0].number ?? line, `layer ${names[twice] ?? ""} is given twice.`);
  let dimensions = size ? 1 + numbersIn(others).length : undefined;
  const checked = (cells: number[][], at: number) => {
    dimensions ??= cells[0]?.length;
    const odd = cells.find((cell) => cell.length !== dimensions);
    if (odd) throw unreadable(at, `a cell here has ${odd.length} coordinates, not ${dimensions}.`);
    return cells;
  };
  const tuples = top.slice(size ? 1 : 0).flatMap(({ text, number }) => {
    const cells = tuplesIn(text) ?? (/^[\d\s,;]+$/.test(text) && [numbersIn(text)]);
    if (cells) return checked(cells, number);
    throw unreadable(number, `${quote(text)} is neither a layer's heading nor cells like (1,2,3).`);
  });
  const hasZero = layers[0] ? /\b0/.test(names[0]) : tuples.some((cell) => cell.includes(0));
  const base = (layers[0] ? undefined : settings.base) ?? (hasZero ? 0 : 1);
  const reach = tuples.reduce((most, cell) => Math.max(most, ...cell), 0) + 1 - base;
  const n = Number(size ?? layers[0]?.[1]?.text.replace(/\s/g, "").length ?? settings.size ?? reach);
  const cells = tuples.concat(layers.flatMap((each) => checked(layerCells(each, n, base), each[0].number)));
  const outside = cells.find((cell) => cell.some((at) => at < base || at >= n + base));
  if (cells.length === 0) throw unreadable(line, "this board has no queens.");
  if (outside)
    throw unreadable(line, `(${outside}) is off the board, which runs from ${base} to ${n - 1 + base}.`);
  const expected = layers[0] ? n ** (cells[0].length - 2) : 0;
  if (layers.length !== expected)
    throw unreadable(line, `the board needs ${expected} layers, but has ${layers.length}.`);
  notes.format(layers[0] ? "layers" : `cells, ${base}-based`);
  const placement = toPlacement({ n, cells: cells.map((cell) => cell.map((at) => at - base)) });
  return { kind: "board", line, notation: layers[0] ? "grid" : "pairs", placement };
}

/** Each title starts another board. A fault ends the reading. */
export function* parseCubes(lines: Lines, context: Context): Generator<Entry> {
  let [sections, start]: [Line[][], number] = [[[]], 0];
  for (let line = lines.next(); line; line = lines.next()) {
    if (line.isComment) continue;
    if (TITLE.test(line.text) && sections.flat()[0]) {
      yield parseCube(sections, context);
      [sections, start] = [[[]], line.number];
    }
    if (line.number - start > MAX.values) throw pastLimit(line.number, MAX.values, "lines for one board");
    if (HEADING.test(line.text)) sections.push([]);
    if (line.text.trim() !== "") sections.at(-1)?.push(line);
  }
  yield parseCube(sections, context);
}
