import type { Attack, Rules, Square } from "nqueens/internal";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { fill, Regions, Walls } from "./rule-layers.tsx";
import { allSquares, indices } from "./squares.ts";

interface BoardProps {
  n: number;
  blocked: readonly Square[];
  rules?: Rules;
  /** Describes a board that is only looked at. One with `controls` is described by those. */
  label?: string;
  /** Drawn over the squares, in units of one square. */
  children: ComponentChildren;
  /** Laid exactly over the drawing. */
  controls?: ComponentChildren;
}

export const cross = ([row, column]: Square) => `M${column + 0.34} ${row + 0.34}l.32.32m0-.32l-.32.32`;

function Ruler({ n, side }: { n: number; side: "rows" | "columns" }) {
  const isNumbered = (number: number) => n <= 16 || number % 5 === 0 || number === 1;
  return (
    <div class={`ruler ${side}`} aria-hidden="true">
      {indices(n).map((index) => (
        <span key={index}>{isNumbered(index + 1) && index + 1}</span>
      ))}
    </div>
  );
}

export function Chessboard({ n, blocked, rules = {}, label, children, controls }: BoardProps) {
  const { columns = n, regions, walls } = rules;
  const darkSquares = useMemo(
    () =>
      allSquares(n, columns)
        .filter(([row, column]) => (row + column) % 2)
        .map(fill)
        .join(""),
    [n, columns],
  );
  return (
    <div class="board" style={{ "--n": n, "--aspect": columns / n }}>
      <Ruler n={columns} side="columns" />
      <Ruler n={n} side="rows" />
      <div class="squares">
        <svg viewBox={`0 0 ${columns} ${n}`} role="img" aria-label={label} aria-hidden={!label}>
          <path class="dark-squares" d={darkSquares} />
          {regions && <Regions regions={regions} />}
          {walls && <Walls walls={walls} />}
          <path class="blocked" d={blocked.map(fill).join("")} />
          <path class="blocked-cross" d={blocked.map(cross).join("")} />
          {children}
        </svg>
        {controls}
      </div>
    </div>
  );
}

export function AttackLines({
  lines,
  isDashed,
}: {
  lines: readonly Attack["squares"][];
  isDashed?: boolean;
}) {
  const segments = lines.map(
    ([from, to]) => `M${from[1] + 0.5} ${from[0] + 0.5}L${to[1] + 0.5} ${to[0] + 0.5}`,
  );
  return <path class={`attack-lines${isDashed ? " dashed" : ""}`} d={segments.join("")} />;
}

/** The attributes of a rounded `rect` that lies this far inside a square, or inside a block of them. */
export function insetBox([row, column]: Square, inset: number, rows = 1, columns = 1) {
  return {
    x: column + inset,
    y: row + inset,
    width: columns - 2 * inset,
    height: rows - 2 * inset,
    rx: 0.08,
  };
}

export function Highlight({ square, kind }: { square: Square; kind: "good" | "bad" | "fixed" }) {
  return <rect class={`highlight ${kind}`} {...insetBox(square, 0.04)} />;
}
