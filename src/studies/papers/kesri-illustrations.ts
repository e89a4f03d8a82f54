// Figures 1 to 3, which we know only from descriptions.
import { BOARD_COLOURS, svgDocument } from "../../drawing/frame.ts";
import { element } from "../../drawing/markup.ts";
import { kesriSeries } from "../../methods/constructions/kesri.ts";
import { boardPicture, picture, type Result, range } from "./paper.ts";

const diagram = (title: string, width: number, height: number, parts: string[]) =>
  svgDocument({ title, width, height, look: { "font-size": 15 } }, parts);

/** Each piece's set of moves: an ellipse, and where its name stands. */
const MOVE_SETS = [
  { name: "Queen", cx: 190, cy: 130, rx: 180, ry: 120, x: 190, y: 45 },
  { name: "Rook", cx: 112, cy: 125, rx: 74, ry: 58, x: 80, y: 115 },
  { name: "Bishop", cx: 268, cy: 125, rx: 74, ry: 58, x: 300, y: 115 },
  { name: "King", cx: 190, cy: 155, rx: 78, ry: 56, x: 190, y: 200 },
  { name: "Pawn", cx: 190, cy: 150, rx: 44, ry: 20, x: 190, y: 162 },
  { name: "Knight", cx: 428, cy: 130, rx: 46, ry: 46, x: 428, y: 135 },
];

function moveSets(): string {
  const style = { fill: BOARD_COLOURS.heat[3], "fill-opacity": 0.2, stroke: BOARD_COLOURS.label };
  return diagram("The moves of the chess pieces, as sets", 484, 260, [
    ...MOVE_SETS.map(({ cx, cy, rx, ry }) => element("ellipse", { cx, cy, rx, ry, ...style })),
    ...MOVE_SETS.map(({ name, x, y }) => element("text", { x, y }, name)),
  ]);
}

function seriesPattern(): string {
  const cell = 44;
  const cells = range(4, 39).flatMap((n) => {
    const [x, y] = [8 + ((n - 4) % 12) * cell, 8 + Math.floor((n - 4) / 12) * (cell + 8)];
    const series = kesriSeries(n);
    const fill = BOARD_COLOURS.heat["ABCDEF".indexOf(series)];
    return [
      element("rect", { x, y, width: cell, height: cell, fill, stroke: BOARD_COLOURS.label }),
      element("text", { x: x + cell / 2, y: y + 17, "font-size": 12 }, `${n}`),
      element("text", { x: x + cell / 2, y: y + 36, "font-weight": 700 }, series),
    ];
  });
  return diagram("The series of each size", 12 * cell + 16, 3 * (cell + 8) + 8, cells);
}

export function illustrations(): Result[] {
  const lone = [-1, -1, 2, -1, -1];
  return [
    boardPicture("figure-1", "After Figure 1: the squares that one queen covers", lone, { attacks: true }),
    picture("figure-2", "After Figure 2: the moves of the pieces", moveSets(), {
      caption:
        "Every piece's moves but the knight's lie within the queen's. Only overlaps and nesting have a meaning, not areas.",
    }),
    picture("figure-3", "After Figure 3: the pattern of the six series", seriesPattern(), {
      caption: "The series of each size repeats after 12 sizes. Reconstruction: the sizes of series C to F.",
    }),
  ];
}
