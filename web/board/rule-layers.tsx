import type { Square } from "nqueens/internal";
import { allSquares } from "./squares.ts";

export const fill = ([row, column]: Square) => `M${column} ${row}h1v1h-1z`;

/** Letters that follow each other get very different colours, and the borders tell regions apart without any. Hints name the letters. */
export function Regions({ regions }: { regions: readonly string[] }) {
  const squares = allSquares(regions.length, regions[0].length);
  const letters = [...new Set(regions.join(""))];
  const squaresOf = (letter: string) => squares.filter(([row, column]) => regions[row][column] === letter);
  const border = ([row, column]: Square) =>
    [regions[row][column - 1], regions[row - 1]?.[column]]
      .map((other, side) =>
        other && other !== regions[row][column] ? `M${column} ${row}${"vh"[side]}1` : "",
      )
      .join("");
  return (
    <>
      {letters.map((letter) => {
        const index = letter.charCodeAt(0) - "A".charCodeAt(0);
        const style = { "--hue": (137 * index + 10) % 360, "--lift": `${[0, 8, -8][index % 3]}%` };
        return <path key={letter} class="region" d={squaresOf(letter).map(fill).join("")} style={style} />;
      })}
      <path class="region-grid" d={squares.map(fill).join("")} />
      <path class="region-borders" d={squares.map(border).join("")} />
      {letters.map((letter) => {
        const [row, column] = squaresOf(letter)[0];
        // Browsers enlarge very small fonts, so the text is set at 16 pixels and scaled down.
        return (
          <text
            key={letter}
            class="region-letter"
            transform={`translate(${column + 0.06} ${row + 0.21}) scale(0.012)`}
          >
            {letter}
          </text>
        );
      })}
    </>
  );
}

const bricks = ([row, column]: Square) =>
  `M${column} ${row + 0.33}h1m-1 .34h1m-.5-.67v.33m-.25 0v.34m.5 0v-.34m-.25.34v.33`;

export function Walls({ walls }: { walls: readonly Square[] }) {
  return (
    <>
      <path class="walls" d={walls.map(fill).join("")} />
      <path class="mortar" d={walls.map(bricks).join("")} />
    </>
  );
}
