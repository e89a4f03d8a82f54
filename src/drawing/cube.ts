import { NQueensError } from "../base/support/errors.ts";
import { groupDigits } from "../base/support/text.ts";
import { type Placement, problemUnder } from "../problem/placement.ts";
import { cubeTitle, layersOf } from "../text/notation/formats/cube.ts";
import { BOARD_COLOURS as COLOURS, svgDocument } from "./frame.ts";
import { element, escapeMarkup } from "./markup.ts";

const GAP = 22;
const LABEL = 22;
const HEADING = 44;
const MIN_WIDTH = 560;
const MAX_CELLS = 2 ** 18;

/** Draws the layers side by side. In four or more dimensions, each row of the picture is one cube. */
export function drawLayers(placement: Placement, base: number, title = cubeTitle(placement)): string {
  const { 0: n, length: dimensions } = problemUnder(placement).sides;
  if (n ** dimensions > MAX_CELLS)
    throw new NQueensError(
      "too-large",
      `svg takes at most ${groupDigits(MAX_CELLS)} cells; use pairs or json.`,
    );
  const layers = layersOf(placement, base);
  const cell = Math.max(8, Math.min(28, Math.floor(170 / n)));
  const side = n * cell;
  const pitch = Math.max(side, 50 + 12 * (dimensions - 2)) + GAP;
  const across = dimensions > 3 || n <= 5 ? n : Math.ceil(Math.sqrt(1.5 * n));
  const width = Math.max(MIN_WIDTH, GAP + across * pitch);
  const height = HEADING + Math.ceil(layers.length / across) * (LABEL + side + GAP);

  const lightSquares = `M0 0h${cell}v${2 * cell}h${cell}v${-cell}H0z`;
  const tile = { width: 2 * cell, height: 2 * cell };
  const chequers = element(
    "pattern",
    { id: `chequers-${cell}`, patternUnits: "userSpaceOnUse", ...tile },
    element("rect", { ...tile, fill: COLOURS.dark }) +
      element("path", { d: lightSquares, fill: COLOURS.light }),
  );
  const pictures = layers.map(({ name, queens }, at) => {
    const [x, y] = [
      GAP + (at % across) * pitch,
      HEADING + LABEL + Math.floor(at / across) * (LABEL + side + GAP),
    ];
    const dots = [...queens].map((square) =>
      element("circle", {
        cx: ((square % n) + 0.5) * cell,
        cy: (Math.floor(square / n) + 0.5) * cell,
        r: (3 * cell) / 8,
      }),
    );
    const label = element("text", { y: -7, "font-size": 13, fill: COLOURS.label }, `Layer ${name}`);
    const board = element("rect", {
      width: side,
      height: side,
      fill: `url(#chequers-${cell})`,
      stroke: COLOURS.label,
    });
    return element("g", { transform: `translate(${x} ${y})` }, label + board + dots.join(""));
  });

  const heading = element(
    "text",
    { x: GAP, y: 30, "font-size": 15, "font-weight": 600 },
    escapeMarkup(title),
  );
  const [head, look] = [element("defs", {}, chequers), { "text-anchor": undefined }];
  return svgDocument({ title, width, height, head, look }, [heading, ...pictures]);
}
