import type { Square } from "nqueens/internal";
import { insetBox } from "../board/board.tsx";
import { keyOf } from "../board/squares.ts";
import type { Marks } from "./overlay.ts";

interface LayerProps {
  squares: Square[];
  marks: Marks | undefined;
}

/** Tiles stay in place while their colour changes, so that a move eases from one map to the next. Small ones leave a region's colour in sight. */
export function Tiles({ squares, marks, isSmall }: LayerProps & { isSmall: boolean }) {
  const margin = isSmall ? 0.2 : 0.04;
  return squares.map((square) => {
    const strength = marks?.get(keyOf(square))?.strength ?? 0;
    const style = { "--strength": `${Math.round(100 * strength)}%`, opacity: strength > 0 ? 1 : 0 };
    return <rect key={keyOf(square)} class="tile" {...insetBox(square, margin)} style={style} />;
  });
}

export function Numbers({ squares, marks = new Map(), taken }: LayerProps & { taken: Set<number> }) {
  const longest = Math.max(1, ...Array.from(marks.values(), ({ text }) => text.length));
  // Browsers enlarge very small fonts, so the text is set at 16 pixels and scaled down.
  const scale = Math.min(0.32, 1.4 / longest) / 16;
  return squares.map((square) => {
    const [[row, column], key] = [square, keyOf(square)];
    const mark = marks.get(key);
    // The number moves to the corner, out of the way of a queen or a cross.
    const [x, y, shrink] = taken.has(key) ? [0.15, 0.82, 0.6] : [0.5, 0.5, 1];
    const transform = `translate(${column + x} ${row + y}) scale(${scale * shrink})`;
    return (
      mark && (
        <text key={key} class={mark.strength > 0 ? "mark" : "mark zero"} transform={transform}>
          {mark.text}
        </text>
      )
    );
  });
}
