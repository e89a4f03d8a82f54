import { type Board, columnsOf, type Square } from "nqueens/internal";
import type { TargetedPointerEvent } from "preact";
import { useRef, useState } from "preact/hooks";
import { closedOf, includes, isSame } from "../board/squares.ts";
import { type Point, squaresCrossed } from "./crossing.ts";
import { type Marker, markedOf, type Position, takenBack, withMarks, withQueens } from "./edits.ts";

type Pointer = TargetedPointerEvent<HTMLElement>;

interface Drag {
  from: Square;
  latest: Point;
  /** The position if the drag ended now; undefined until the pointer leaves its first square. */
  draft?: Position;
}

function pointOf({ currentTarget, clientX, clientY }: Pointer, board: Board): Point {
  const { top, left, width, height } = currentTarget.getBoundingClientRect();
  return [((clientY - top) / height) * board.n, ((clientX - left) / width) * columnsOf(board)];
}

const squareOf = ([row, column]: Point): Square => [Math.floor(row), Math.floor(column)];

/** A queen follows the pointer, and is lost off the board. Marks are painted, or wiped if the drag began on one. */
function dragged(position: Position, marker: Marker, { from, latest, draft }: Drag, to: Point): Position {
  const { board, fixed } = position;
  const isInside = ([row, column]: Square) =>
    Math.min(row, column) >= 0 && row < board.n && column < columnsOf(board);
  if (includes(fixed, from)) return position;
  if (marker !== "queens" && !includes(board.queens, from)) {
    const crossed = squaresCrossed(latest, to).filter(isInside);
    return withMarks(
      draft ?? position,
      [from, ...crossed],
      !includes(markedOf(position, marker), from),
      marker,
    );
  }
  const [lifted, over] = [takenBack(position, from), squareOf(to)];
  if (!isInside(over)) return lifted;
  return includes([...lifted.board.queens, ...closedOf(board)], over) ? position : withQueens(lifted, [over]);
}

/** Dragging with a mouse, pen or finger. A whole drag is one edit; a press that stays put is left to `click`. */
export function useDrag(position: Position, marker: Marker, onEdit: (position: Position) => void) {
  const drag = useRef<Drag>(undefined);
  const hasDragged = useRef(false);
  const [draft, setDraft] = useState<Position>();
  const { board } = position;

  function end(): void {
    drag.current = undefined;
    setDraft(undefined);
  }

  const handlers = {
    onPointerDown(event: Pointer) {
      // A second finger makes a pinch.
      if (!event.isPrimary || event.button !== 0) return end();
      // The pointer's very first move can leave the board.
      (event.target as Element).setPointerCapture(event.pointerId);
      const latest = pointOf(event, board);
      drag.current = { from: squareOf(latest), latest };
      hasDragged.current = false;
    },
    onPointerMove(event: Pointer) {
      const [before, latest] = [drag.current, pointOf(event, board)];
      if (!before) return;
      const hasLeftSquare = !isSame(squareOf(before.latest), squareOf(latest));
      const draft = hasLeftSquare ? dragged(position, marker, before, latest) : before.draft;
      drag.current = { ...before, latest, draft };
      hasDragged.current = draft !== undefined;
      setDraft(draft);
    },
    onPointerUp() {
      if (drag.current?.draft) onEdit(drag.current.draft);
      end();
    },
    onPointerCancel: end,
    // The square that captured the pointer gets a click after the drag. A key's click has no `detail`.
    onClickCapture(event: MouseEvent) {
      if (hasDragged.current && event.detail > 0) event.stopPropagation();
    },
  };
  return { draft, handlers };
}
