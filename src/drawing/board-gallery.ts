// Several boards in one picture.

import { refuseValue } from "../base/support/arguments.ts";
import { NQueensError } from "../base/support/errors.ts";
import { limits } from "../base/support/limits.ts";
import { checkOptions } from "../base/support/options.ts";
import { counted, groupDigits } from "../base/support/text.ts";
import type { PlacementInput } from "../problem/placement.ts";
import { type DrawBoardOptions, drawBoard } from "./board.ts";
import { svgDocument } from "./frame.ts";
import { element, escapeMarkup } from "./markup.ts";

export interface DrawBoardsOptions extends Omit<DrawBoardOptions, "heat"> {
  /** The text under each board. By default the boards are numbered from 1. */
  labels?: readonly string[];
}

const GAP = 16;
const MAX_PIXELS = 1200;
const MAX_COLUMNS = 10;

/** Sets finished pictures in rows, each above its label. */
export function gallery(pictures: readonly string[], labels: readonly string[], title: string): string {
  const sides = (name: string) => pictures.map((svg) => Number(svg.match(` ${name}="([\\d.]+)"`)?.[1]));
  const [widths, heights] = [sides("width"), sides("height")];
  const fontSize = Math.max(16, Math.round(Math.max(...widths) / 18));
  const cell = { width: Math.max(...widths) + GAP, height: Math.max(...heights) + 2 * fontSize + GAP };
  const { length } = pictures;
  const columns = length <= 4 ? length : Math.min(MAX_COLUMNS, Math.ceil(Math.sqrt(length)));
  const [width, height] = [columns * cell.width + GAP, Math.ceil(length / columns) * cell.height + GAP];
  const cells = pictures.map((svg, at) => {
    const corner = [GAP + (at % columns) * cell.width, GAP + Math.floor(at / columns) * cell.height];
    const place = { x: widths[at] / 2, y: heights[at] + fontSize, "font-size": fontSize };
    return element(
      "g",
      { transform: `translate(${corner})` },
      svg + element("text", place, escapeMarkup(labels[at])),
    );
  });
  const scale = Math.min(1, MAX_PIXELS / width);
  return svgDocument({ title, width, height, scale, look: { role: undefined } }, cells);
}

/** One standalone SVG of several boards, each drawn as by `drawBoard`. */
export function drawBoards(placements: Iterable<PlacementInput>, options: DrawBoardsOptions = {}): string {
  checkOptions("drawBoards", options);
  const { labels, title, ...drawing } = options;
  if (!(Symbol.iterator in Object(placements))) refuseValue("The boards", "a list", placements);
  const pictures: string[] = [];
  for (const placement of placements) {
    if (pictures.push(drawBoard(placement, drawing)) > limits.drawnBoards)
      throw new NQueensError(
        "too-large",
        `One picture holds at most ${groupDigits(limits.drawnBoards)} boards.`,
      );
  }
  if (pictures.length === 0) throw new NQueensError("invalid-argument", "There is no board to draw.");
  const texts = pictures.map((_, at) => labels?.[at] ?? String(at + 1));
  return gallery(pictures, texts, title ?? counted(pictures.length, "board"));
}
