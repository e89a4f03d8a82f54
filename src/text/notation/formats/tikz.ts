import type { Square } from "../../../problem/board.ts";
import { type Placement, squaresOf } from "../../../problem/placement.ts";
import { closedSquareList, type Writer } from "./writer.ts";

/** A crown in a unit square, so that no chess font is needed. */
const CROWN =
  "++(.24,.2) -- ++(.52,0) -- ++(.1,.5) -- ++(-.22,-.22) -- ++(-.14,.34) -- ++(-.14,-.34) -- ++(-.22,.22) -- cycle";
const OUTLINE = "fill=white, draw=blue!60!black, thick, line join=round";

/** A queen that is not among the `given` is drawn as an outline. */
export function tikzPicture(placement: Placement, given: readonly Square[] = squaresOf(placement)): string {
  const { n } = placement;
  const givenNames = new Set(given.map(String));
  const found = squaresOf(placement).filter((queen) => !givenNames.has(String(queen)));
  const corners = (squares: readonly (readonly number[])[]) =>
    squares.map(([row, column]) => `${column}/${n - 1 - row}`).join(",");
  const each = (list: string, command: string) =>
    list ? [`  \\foreach \\x/\\y in {${list}}`, `    ${command};`] : [];
  return [
    `\\begin{tikzpicture}[scale=${Math.min(0.7, 12 / n).toFixed(2)}]`,
    `  \\foreach \\x in {0,...,${n - 1}} \\foreach \\y in {0,...,${n - 1}} {`,
    `    \\ifodd\\numexpr\\x+\\y+${n}\\relax\\else\\fill[black!15] (\\x,\\y) rectangle ++(1,1);\\fi`,
    "  }",
    ...each(corners(closedSquareList(placement)), "\\fill[black!60] (\\x,\\y) rectangle ++(1,1)"),
    ...each(corners(given), `\\fill (\\x,\\y) ${CROWN}`),
    ...each(corners(found), `\\draw[${OUTLINE}] (\\x,\\y) ${CROWN}`),
    `  \\draw (0,0) rectangle (${n},${n});`,
    "\\end{tikzpicture}\n",
  ].join("\n");
}

export const tikz: Writer = {
  summary: "a LaTeX picture, for \\input with \\usepackage{tikz}",
  extensions: ["tex", "tikz"],
  maxSize: 100,
  underRules: "square",
  separator: "\n",
  write: (placement) => [tikzPicture(placement)],
};
