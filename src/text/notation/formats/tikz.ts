import type { Square } from "../../../problem/board.ts";
import { type Placement, squaresOf } from "../../../problem/placement.ts";
import { columnsOf, type Shape } from "../../../problem/problem.ts";
import { closedSquareList, type Writer } from "./writer.ts";

/** A crown in a unit square, so that no chess font is needed. */
export const CROWN =
  "++(.24,.2) -- ++(.52,0) -- ++(.1,.5) -- ++(-.22,-.22) -- ++(-.14,.34) -- ++(-.14,-.34) -- ++(-.22,.22) -- cycle";
const OUTLINE = "fill=white, draw=blue!60!black, thick, line join=round";

/** Repeats a command with (\x,\y) at the lower left corner of each square. */
export function atEach({ n }: Shape, squares: readonly Square[], command: string): string[] {
  const corners = squares.map(([row, column]) => `${column}/${n - 1 - row}`).join(",");
  return corners ? [`  \\foreach \\x/\\y in {${corners}}`, `    ${command};`] : [];
}

export const fillEach = (shape: Shape, squares: readonly Square[], colour: string): string[] =>
  atEach(shape, squares, `\\fill[${colour}] (\\x,\\y) rectangle ++(1,1)`);

export const gridLines = (shape: Shape): string =>
  `  \\draw[black!40] (0,0) grid (${columnsOf(shape)},${shape.n});`;

/** Borders and letters tell the regions apart, with no colour. */
export function ruleLayers(shape: Shape): string[] {
  const { regions = [], walls = [] } = shape.rules ?? {};
  const squares = regions.flatMap((letters, row) =>
    Array.from(letters, (_, column): Square => [row, column]),
  );
  const label = (letter: string) => {
    const region = squares.filter(([row, column]) => regions[row][column] === letter);
    const node = "\\node[black!70, font=\\sffamily, transform shape, scale=.8] at (\\x+.19,\\y+.8)";
    return atEach(shape, region, `${node} {${letter}}`);
  };
  const border = (down: number, across: number, path: string) => {
    const edge = squares.filter(([row, column]) => {
      const neighbour = regions[row + down]?.[column + across];
      return neighbour !== undefined && neighbour !== regions[row][column];
    });
    return atEach(shape, edge, `\\draw[line width=1.8pt, line cap=rect] (\\x,\\y) -- ++(${path})`);
  };
  const labels = [...new Set(regions.join(""))].flatMap(label);
  return [...labels, ...border(0, -1, "0,1"), ...border(1, 0, "1,0"), ...fillEach(shape, walls, "black")];
}

/** A queen that is not among the `given` is drawn as an outline. */
export function crownLayers(shape: Shape, queens: readonly Square[], given: readonly Square[]): string[] {
  const givenNames = new Set(given.map(String));
  const found = queens.filter((queen) => !givenNames.has(String(queen)));
  return [
    ...atEach(shape, given, `\\fill (\\x,\\y) ${CROWN}`),
    ...atEach(shape, found, `\\draw[${OUTLINE}] (\\x,\\y) ${CROWN}`),
  ];
}

/** A whole picture, in which a square is one unit wide. */
export function framed(shape: Shape, layers: readonly string[]): string {
  const [{ n, rules }, columns] = [shape, columnsOf(shape)];
  return [
    `\\begin{tikzpicture}[scale=${Math.min(0.7, 12 / Math.max(n, columns)).toFixed(2)}]`,
    ...layers,
    `  \\draw${rules?.regions ? "[line width=1.8pt]" : ""} (0,0) rectangle (${columns},${n});`,
    "\\end{tikzpicture}\n",
  ].join("\n");
}

export function tikzPicture(placement: Placement, given: readonly Square[] = squaresOf(placement)): string {
  const { n, rules } = placement;
  const chequers = [
    `  \\foreach \\x in {0,...,${columnsOf(placement) - 1}} \\foreach \\y in {0,...,${n - 1}} {`,
    `    \\ifodd\\numexpr\\x+\\y+${n}\\relax\\else\\fill[black!15] (\\x,\\y) rectangle ++(1,1);\\fi`,
    "  }",
  ];
  return framed(placement, [
    ...(rules?.regions ? [gridLines(placement)] : chequers),
    ...fillEach(placement, closedSquareList(placement), "black!60"),
    ...ruleLayers(placement),
    ...crownLayers(placement, squaresOf(placement), given),
  ]);
}

export const tikz: Writer = {
  summary: "a LaTeX picture, for \\input with \\usepackage{tikz}",
  extensions: ["tex", "tikz"],
  maxSize: 100,
  underRules: "board",
  separator: "\n",
  write: (placement) => [tikzPicture(placement)],
};
