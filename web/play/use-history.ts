import { useState } from "preact/hooks";
import type { Position } from "./edits.ts";

const MAX_UNDO = 1000;

const NO_HISTORY = { past: [] as Position[], future: [] as Position[] };

/** Undo and redo for a position that is kept elsewhere. One that came from a link starts a new history. */
export function useHistory(present: Position, show: (position: Position) => void) {
  const [history, setHistory] = useState({ ...NO_HISTORY, board: present.board });
  const { past, future } = history.board === present.board ? history : NO_HISTORY;

  function go(position: Position | undefined, past: Position[], future: Position[]): void {
    if (position === undefined || position === present) return;
    setHistory({ past: past.slice(-MAX_UNDO), future, board: position.board });
    show(position);
  }

  return {
    canUndo: past.length > 0,
    canRedo: future.length > 0,
    edit: (position: Position) => go(position, [...past, present], []),
    undo: () => go(past.at(-1), past.slice(0, -1), [present, ...future]),
    redo: () => go(future.at(0), [...past, present], future.slice(1)),
  };
}
