// What all pictures share: their colours, and the document round them.
import { type Attributes, element, escapeMarkup } from "./markup.ts";

export const BOARD_COLOURS = {
  light: "#f4efe4",
  dark: "#d3c4a5",
  closed: "#7d8590",
  ink: "#1d2733",
  label: "#57606a",
  found: "#0550ae",
  attack: "#d1242f",
  /** For attack counts of 0, 1, 2 and so on. The ink is legible on all of them. */
  heat: ["#ffffff", "#fff0c2", "#fed98e", "#feb45f", "#f98e4d", "#ee6f55"],
};

/** The side of a square, in the picture's units. */
export const SQUARE_SIDE = 40;

export function squareRect(row: number, column: number, fill: string): string {
  const place = { x: column * SQUARE_SIDE, y: row * SQUARE_SIDE, width: SQUARE_SIDE, height: SQUARE_SIDE };
  return element("rect", { ...place, fill, stroke: BOARD_COLOURS.light });
}

interface Frame {
  title: string;
  width: number;
  height: number;
  /** How much of the width and the height lies to the left of the origin and above it. */
  margin?: number;
  /** Pixels for each of the picture's units. */
  scale?: number;
  paper?: string;
  /** Markup that draws nothing, such as definitions. */
  head?: string;
  /** Overrides the root's attributes. */
  look?: Attributes;
}

/** A standalone SVG, with its layers on a sheet of paper. Text is centred unless `look` says otherwise. */
export function svgDocument(frame: Frame, layers: readonly string[]): string {
  const { title, width, height, margin = 0, scale = 1, paper = "#fff", head, look } = frame;
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: `${-margin} ${-margin} ${width} ${height}`,
    width: Math.round(width * scale),
    height: Math.round(height * scale),
    role: "img",
    "font-family": "system-ui, sans-serif",
    "text-anchor": "middle",
    fill: BOARD_COLOURS.ink,
    ...look,
  };
  const sheet = element("rect", {
    ...(margin > 0 && { x: -margin, y: -margin }),
    width,
    height,
    fill: paper,
  });
  const content = [element("title", {}, escapeMarkup(title)), head, sheet, ...layers].filter(Boolean);
  return `${element("svg", root, `\n${content.join("\n")}\n`)}\n`;
}

/** The room for a board's labels, above it and to its left. */
export const LABEL_MARGIN = 30;
const MAX_PIXELS = 900;

export function boardSvg(title: string, area: { width: number; height: number }, layers: string[]): string {
  const [width, height] = [area.width + LABEL_MARGIN + 10, area.height + LABEL_MARGIN + 10];
  const scale = Math.min(1, MAX_PIXELS / Math.max(width, height));
  return svgDocument({ title, width, height, margin: LABEL_MARGIN, scale }, layers);
}
