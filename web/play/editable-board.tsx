import { check, columnsOf, type Square } from "nqueens/internal";
import type { TargetedKeyboardEvent } from "preact";
import { useState } from "preact/hooks";
import { AttackLines, Chessboard, Highlight } from "../board/board.tsx";
import { Queen, type QueenLook } from "../board/queen.tsx";
import {
  allSquares,
  attackedQueens,
  attacksByWay,
  closedOf,
  indices,
  isSame,
  keyOf,
} from "../board/squares.ts";
import { capitalised, squareName } from "../text.ts";
import { type Marker, type Position, takenBack, toggled } from "./edits.ts";
import type { Marks } from "./overlay.ts";
import { Numbers, Tiles } from "./overlay-layers.tsx";
import { useDrag } from "./use-drag.ts";

/** On a larger board the numbers could not be read; the tint and the labels remain. */
const MAX_NUMBERED_SIZE = 32;

interface EditableBoardProps {
  position: Position;
  /** What a click puts down. */
  marker: Marker;
  overlay: string;
  marks: Marks | undefined;
  hint: readonly Square[];
  /** It is not the board that the user last handed in, and so must not look solved. */
  isEarlier: boolean;
  onEdit(position: Position): void;
  /** A click that would have changed the puzzle. */
  onRefusal(square: Square): void;
}

function movedFocus([row, column]: Square, key: string, n: number, columns: number): Square | undefined {
  const targets: Record<string, Square> = {
    ArrowUp: [Math.max(0, row - 1), column],
    ArrowDown: [Math.min(n - 1, row + 1), column],
    ArrowLeft: [row, Math.max(0, column - 1)],
    ArrowRight: [row, Math.min(columns - 1, column + 1)],
    Home: [row, 0],
    End: [row, columns - 1],
  };
  return targets[key];
}

export function EditableBoard({
  position,
  marker,
  overlay,
  marks: settledMarks,
  hint,
  isEarlier,
  onEdit,
  onRefusal,
}: EditableBoardProps) {
  const { draft, handlers } = useDrag(position, marker, onEdit);
  const { board, fixed } = draft ?? position;
  const { n, queens, blocked, rules } = board;
  const columns = columnsOf(board);
  const marks = draft ? undefined : settledMarks;
  const [lastFocus, setFocus] = useState<Square>([0, 0]);
  const focus: Square = [Math.min(lastFocus[0], n - 1), Math.min(lastFocus[1], columns - 1)];
  const { direct, wrapped } = attacksByWay(board);
  const [queenKeys, fixedKeys, closedKeys, wallKeys, attackedKeys] = [
    queens,
    fixed,
    closedOf(board),
    rules?.walls ?? [],
    attackedQueens(n, queens, rules),
  ].map((squares) => new Set(squares.map(keyOf)));
  const open = allSquares(n, columns).filter((square) => !closedKeys.has(keyOf(square)));
  const isSolved = !isEarlier && check(board, { limit: 1 }).valid;

  function lookOf(key: number): QueenLook {
    if (attackedKeys.has(key) || closedKeys.has(key)) return "attacked";
    return isSolved ? "solved" : fixedKeys.has(key) ? "fixed" : "plain";
  }

  function toggle(marker: Marker, square: Square): void {
    const after = toggled(position, marker, square);
    if (after === position) onRefusal(square);
    else onEdit(after);
  }

  function press(event: TargetedKeyboardEvent<HTMLTableElement>): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { key, currentTarget: table } = event;
    const target = movedFocus(focus, key, n, columns);
    if (target) table.rows[target[0]].cells[target[1]].querySelector("button")?.focus();
    else if (key.toLowerCase() === "b") toggle("blocked", focus);
    else if (key.toLowerCase() === "w") toggle("walls", focus);
    else if (key === "Delete" || key === "Backspace") onEdit(takenBack(position, focus));
    else return;
    event.preventDefault();
  }

  function cell(square: Square) {
    const key = keyOf(square);
    const facts = [
      queenKeys.has(key) && "queen",
      fixedKeys.has(key) && "fixed",
      attackedKeys.has(key) && "under attack",
      closedKeys.has(key) && (wallKeys.has(key) ? "wall" : "blocked"),
      rules?.regions && `region ${rules.regions[square[0]][square[1]]}`,
      marks?.get(key)?.spoken,
    ];
    return (
      <td key={key}>
        <button
          type="button"
          class={queenKeys.has(key) || marker !== "queens" ? "draggable" : undefined}
          tabIndex={isSame(square, focus) ? 0 : -1}
          aria-label={`${capitalised(squareName(square))}: ${facts.filter(Boolean).join(", ") || "empty"}`}
          onFocus={() => setFocus(square)}
          onClick={({ shiftKey }) => toggle(shiftKey ? "blocked" : marker, square)}
        />
      </td>
    );
  }

  const controls = (
    // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's grid pattern is a table with this role.
    <table role="grid" aria-label="Board" onKeyDown={press} {...handlers}>
      <tbody>
        {indices(n).map((row) => (
          <tr key={row}>{indices(columns).map((column) => cell([row, column]))}</tr>
        ))}
      </tbody>
    </table>
  );

  return (
    <div class={`overlay-${overlay}`}>
      <Chessboard n={n} blocked={blocked} rules={rules} controls={controls}>
        {overlay !== "none" && <Tiles squares={open} marks={marks} isSmall={rules?.regions !== undefined} />}
        {fixed.map((square) => (
          <Highlight key={keyOf(square)} square={square} kind="fixed" />
        ))}
        {hint.map((square) => (
          <Highlight
            key={keyOf(square)}
            square={square}
            kind={queenKeys.has(keyOf(square)) ? "bad" : "good"}
          />
        ))}
        <AttackLines lines={direct} />
        {wrapped.length > 0 && <AttackLines lines={wrapped} isDashed />}
        {marks && Math.max(n, columns) <= MAX_NUMBERED_SIZE && (
          <Numbers squares={open} marks={marks} queens={queenKeys} />
        )}
        {queens.map((queen) => (
          <Queen key={keyOf(queen)} square={queen} look={lookOf(keyOf(queen))} />
        ))}
      </Chessboard>
    </div>
  );
}
