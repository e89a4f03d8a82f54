import { counted, groupDigits } from "nqueens/text";
import type { TargetedKeyboardEvent, TargetedPointerEvent, TargetedWheelEvent } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../controls/button.tsx";
import { TextField } from "../controls/fields.tsx";
import { useSize } from "../controls/hooks.ts";
import { parseGrouped } from "../link/values.ts";
import { useTheme } from "../shell/theme.tsx";
import { paintSolution } from "./paint.ts";
import { aroundQueen, CENTRE, panned, type Spot, type Viewport, wholeBoard, zoomed } from "./viewport.ts";

const BUTTON_ZOOM = 3;
const KEY_PANS: Record<string, Spot> = {
  ArrowUp: { x: 0, y: 0.2 },
  ArrowDown: { x: 0, y: -0.2 },
  ArrowLeft: { x: 0.2, y: 0 },
  ArrowRight: { x: -0.2, y: 0 },
};

function rangeOf(start: number, { span }: Viewport): string {
  return `${groupDigits(Math.round(start) + 1)} to ${groupDigits(Math.round(start + span))}`;
}

export function SolutionCanvas({ queens }: { queens: Int32Array }) {
  const n = queens.length;
  const [ref, width] = useSize<HTMLCanvasElement>();
  const [view, setView] = useState(wholeBoard(n));
  const [found, setFound] = useState<number>();
  const pointers = useRef(new Map<number, Spot>()).current;
  const pixels = Math.round(width * Math.min(2, devicePixelRatio));
  const theme = useTheme();
  useEffect(() => {
    if (ref.current) paintSolution(ref.current, queens, view);
  }, [queens, view, pixels, theme]);

  const spotOf = ({ offsetX, offsetY }: MouseEvent): Spot => ({ x: offsetX / width, y: offsetY / width });
  const zoom = (factor: number, spot = CENTRE) => setView((before) => zoomed(before, queens, factor, spot));
  const pan = (by: Spot) => setView((before) => panned(before, n, by));

  function grab(event: TargetedPointerEvent<HTMLCanvasElement>): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, spotOf(event));
  }

  /** One pointer moves the board, and two pinch it. */
  function drag(event: TargetedPointerEvent<HTMLCanvasElement>): void {
    const [before, now] = [pointers.get(event.pointerId), spotOf(event)];
    if (!before) return;
    pointers.delete(event.pointerId);
    const [other] = pointers.values();
    pointers.set(event.pointerId, now);
    pan({ x: (now.x - before.x) / pointers.size, y: (now.y - before.y) / pointers.size });
    if (!other) return;
    const gap = ({ x, y }: Spot) => Math.max(0.01, Math.hypot(x - other.x, y - other.y));
    zoom(gap(now) / gap(before), { x: (now.x + other.x) / 2, y: (now.y + other.y) / 2 });
  }

  function wheel(event: TargetedWheelEvent<HTMLCanvasElement>): void {
    if (event.deltaY > 0 && view.span === n) return;
    event.preventDefault();
    zoom(2 ** (-event.deltaY / 200), spotOf(event));
  }

  function press(event: TargetedKeyboardEvent<HTMLCanvasElement>): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key in KEY_PANS) pan(KEY_PANS[event.key]);
    else if (event.key === "+" || event.key === "=") zoom(BUTTON_ZOOM);
    else if (event.key === "-") zoom(1 / BUTTON_ZOOM);
    else return;
    event.preventDefault();
  }

  function find(text: string): void {
    const row = text ? parseGrouped("The row", text, 1, n) - 1 : undefined;
    setFound(row);
    if (row !== undefined) setView(aroundQueen(queens, row));
  }

  return (
    <figure class="stack solution">
      <canvas
        ref={ref}
        class={view.span < n ? "zoomed" : undefined}
        width={pixels}
        height={pixels}
        tabIndex={0}
        role="img"
        aria-label={`A solution with ${counted(n, "queen")}. Plus and minus zoom, and the arrow keys move.`}
        onPointerDown={grab}
        onPointerMove={drag}
        onLostPointerCapture={({ pointerId }) => pointers.delete(pointerId)}
        onWheel={wheel}
        onDblClick={(event) => zoom(BUTTON_ZOOM, spotOf(event))}
        onKeyDown={press}
      />
      <div class="row">
        <Button label="Zoom in" icon="plus" isCompact onClick={() => zoom(BUTTON_ZOOM)} />
        <Button
          label="Zoom out"
          icon="minus"
          isCompact
          isOff={view.span === n}
          onClick={() => zoom(1 / BUTTON_ZOOM)}
        />
        <Button
          label="Whole board"
          icon="fit"
          isCompact
          isOff={view.span === n}
          onClick={() => setView(wholeBoard(n))}
        />
        <TextField
          label="Find the queen in row"
          value={found === undefined ? "" : String(found + 1)}
          onCommit={find}
        />
      </div>
      <figcaption aria-live="polite">
        Rows {rangeOf(view.top, view)}, columns {rangeOf(view.left, view)}.
        {found !== undefined &&
          ` The queen in row ${groupDigits(found + 1)} stands in column ${groupDigits(queens[found] + 1)}.`}
      </figcaption>
    </figure>
  );
}
