// The picture of one step, as SVG or TikZ. The marks differ in shape, so they need no colour.
import type { Board, Square } from "../problem/board.ts";
import { columnsOf } from "../problem/problem.ts";
import * as tikz from "../text/notation/formats/tikz.ts";
import type { Scene } from "../text/report/worked.ts";
import { CROWN, crowns, fill, labels, stamp } from "./board.ts";
import { borderLayer } from "./board-rules.ts";
import { boardSvg, BOARD_COLOURS as COLOURS, SQUARE_SIDE as SIDE } from "./frame.ts";
import { element } from "./markup.ts";

export const LEGEND =
  "In each picture, the lines of the argument are shaded, and rings mark the squares that it rests on. " +
  "A cross is a square that the step rules out, and a dot is one that was not free before. " +
  "Given queens are solid, found queens are outlines, and a dashed queen is only supposed.";

type Marks = Record<"shaded" | "dots" | "crosses" | "rings" | "queens" | "dashed", readonly Square[]>;

function marksOf({ queens, supposed, ruledOut, depth, step }: Scene): Marks {
  const { rule, places, removes, highlights, lines, cases = [] } = step;
  const chain = rule === "chain" ? cases[0].steps : [];
  const forced = chain.flatMap((link) => link.places);
  const argued = rule === "confined" ? lines.slice(0, lines.length / 2) : (chain.at(-1)?.lines ?? lines);
  // A line without a free square is shaded, and a new queen stands out by herself.
  const isRinged = lines.length > 0 ? rule !== "contradiction" && rule !== "single" : rule !== "chain";
  return {
    shaded: argued.flatMap(({ squares }) => squares),
    dots: ruledOut,
    crosses: removes,
    rings: isRinged ? highlights : [],
    queens: depth === 0 ? [...queens, ...places] : queens,
    dashed: [...supposed, ...(depth === 0 ? [] : places), ...(chain.length > 0 ? removes : []), ...forced],
  };
}

function regionLetters(regions: readonly string[] = []): string {
  const letters = regions.flatMap((letters, row) =>
    Array.from(letters, (letter, column) =>
      element("text", { x: column * SIDE + 8, y: row * SIDE + 13 }, letter),
    ),
  );
  return letters.length > 0 ? element("g", { "font-size": 11, fill: COLOURS.label }, letters.join("")) : "";
}

const BORDER = 4;

const circle = (radius: number) => `m${SIDE / 2 - radius} ${SIDE / 2}a${radius} ${radius} 0 1 1 0 .01z`;

/** A white board, on which regions have letters and heavy borders. Its own queens are solid. */
export function plainSvg(board: Board, title: string, marks: Partial<Marks>, base = 1): string {
  const [{ n, rules = {} }, columns] = [board, columnsOf(board)];
  const { shaded = [], dots = [], crosses = [], rings = [], queens = [], dashed = [] } = marks;
  const area = { width: columns * SIDE, height: n * SIDE };
  const across = Array.from({ length: n }, (_, row) => `M0 ${row * SIDE}H${area.width}`);
  const down = Array.from({ length: columns }, (_, column) => `M${column * SIDE} 0V${area.height}`);
  return boardSvg(title, area, [
    fill(shaded, COLOURS.heat[2]),
    element("path", { d: [...across, ...down].join(""), stroke: COLOURS.closed, "stroke-width": 0.7 }),
    regionLetters(rules.regions),
    stamp(dots, circle(3.5), { fill: COLOURS.label }),
    borderLayer(rules, BORDER),
    stamp(rings, circle(17), { fill: "none", stroke: COLOURS.found, "stroke-width": 2 }),
    crowns(queens, board.queens),
    stamp(dashed, CROWN, {
      fill: "#fff",
      stroke: COLOURS.ink,
      "stroke-width": 1.5,
      "stroke-dasharray": "3 2",
    }),
    stamp(crosses, "m12 12l16 16m0-16l-16 16", { stroke: COLOURS.attack, "stroke-width": 3.5 }),
    element("rect", {
      ...area,
      fill: "none",
      stroke: COLOURS.ink,
      "stroke-width": rules.regions ? BORDER : 1,
    }),
    labels(n, columns, base),
  ]);
}

export const stepSvg = (board: Board, scene: Scene, base: number): string =>
  plainSvg(board, `The board at step ${scene.label}`, marksOf(scene), base);

export function stepTikz(board: Board, scene: Scene, base: number): string {
  const [{ n }, marks] = [board, marksOf(scene)];
  const each = (squares: readonly Square[], command: string) => tikz.atEach(board, squares, command);
  const numbers = (count: number, place: string) =>
    `  \\foreach \\i in {${base},...,${count - 1 + base}} \\node[black!70, transform shape, scale=1.2] at (${place}) {\\i};`;
  return tikz.framed(board, [
    ...tikz.fillEach(board, marks.shaded, "orange!35"),
    tikz.gridLines(board),
    ...each(marks.dots, "\\fill[black!65] (\\x+.5,\\y+.5) circle (.09)"),
    ...tikz.ruleLayers(board),
    ...each(marks.rings, "\\draw[blue!60!black, thick] (\\x+.5,\\y+.5) circle (.44)"),
    ...tikz.crownLayers(board, marks.queens, board.queens),
    ...each(marks.dashed, `\\draw[fill=white, thick, dash pattern=on 1.5pt off 1pt] (\\x,\\y) ${tikz.CROWN}`),
    ...each(
      marks.crosses,
      "\\draw[red!80!black, line width=1.6pt] (\\x+.3,\\y+.3) -- ++(.4,.4) ++(-.4,0) -- ++(.4,-.4)",
    ),
    numbers(columnsOf(board), `\\i-${base}+.5,${n}+.35`),
    numbers(n, `-.4,${n}-\\i+${base}-.5`),
  ]);
}
