import type { Square } from "nqueens";
import type { TargetedPointerEvent } from "preact";
import { useState } from "preact/hooks";
import { includes, isSame, type ShownBoard } from "../board/shown-board.ts";
import { cleared, type Marker, withMarker } from "./edits.ts";

type Pointer = TargetedPointerEvent<HTMLElement>;

interface Drag {
  from: Square;
  /** Undefined off the board. */
  over: Square | undefined;
  /** The board as it would be if the drag ended now; undefined until the pointer leaves its first square. */
  draft?: ShownBoard;
}

function squareUnder({ currentTarget, clientX, clientY }: Pointer, n: number): Square | undefined {
  const { top, left, width, height } = currentTarget.getBoundingClientRect();
  const square: Square = [
    Math.floor(((clientY - top) / height) * n),
    Math.floor(((clientX - left) / width) * n),
  ];
  return square.every((index) => index >= 0 && index < n) ? square : undefined;
}

/** A queen follows the pointer, and is lost off the board. Blocks are painted, or wiped if the drag began on one. */
function dragged(
  board: ShownBoard,
  marker: Marker,
  { from, draft }: Drag,
  over: Square | undefined,
): ShownBoard {
  if (marker === "queens" || includes(board.queens, from)) {
    const lifted = includes(board.queens, from) ? cleared(board, from) : board;
    if (!over) return lifted;
    return includes(lifted.queens, over) || includes(board.blocked, over)
      ? board
      : withMarker(lifted, "queens", over);
  }
  const paint = (canvas: ShownBoard, square: Square | undefined) => {
    if (!square || includes(board.queens, square)) return canvas;
    return includes(board.blocked, from) ? cleared(canvas, square) : withMarker(canvas, "blocked", square);
  };
  return paint(draft ?? paint(board, from), over);
}

/** Dragging with a mouse, pen or finger. A whole drag is one edit; a press that stays put is left to `click`. */
export function useDrag(board: ShownBoard, marker: Marker, onEdit: (board: ShownBoard) => void) {
  const [drag, setDrag] = useState<Drag>();
  const handlers = {
    onPointerDown(event: Pointer) {
      const from = squareUnder(event, board.n);
      if (from && event.button === 0) setDrag({ from, over: from });
    },
    onPointerMove(event: Pointer) {
      const over = squareUnder(event, board.n);
      if (!drag || event.buttons === 0 || (over && drag.over && isSame(over, drag.over))) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      setDrag({ ...drag, over, draft: dragged(board, marker, drag, over) });
    },
    onPointerUp() {
      if (drag?.draft && drag.draft !== board) onEdit(drag.draft);
      setDrag(undefined);
    },
    onPointerCancel: () => setDrag(undefined),
  };
  return { draft: drag?.draft, handlers };
}
