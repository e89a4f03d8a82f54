import { element, escapeMarkup } from "./markup.ts";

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

const MAX_PIXELS = 900;

/** Wraps a picture whose labels lie in a margin above and to the left of the origin. */
export function boardSvg(
  title: string,
  side: number,
  margin: number,
  layers: readonly string[],
  tall = side,
): string {
  const [width, height] = [side + margin + 10, tall + margin + 10];
  const pixels = (length: number) => Math.round(length * Math.min(1, MAX_PIXELS / Math.max(width, height)));
  const attributes = {
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: `${-margin} ${-margin} ${width} ${height}`,
    width: pixels(width),
    height: pixels(height),
    role: "img",
    "font-family": "system-ui, sans-serif",
    "text-anchor": "middle",
    fill: BOARD_COLOURS.ink,
  };
  const paper = element("rect", { x: -margin, y: -margin, width, height, fill: "#fff" });
  const content = [element("title", {}, escapeMarkup(title)), paper, ...layers].filter(Boolean).join("\n");
  return `${element("svg", attributes, `\n${content}\n`)}\n`;
}
