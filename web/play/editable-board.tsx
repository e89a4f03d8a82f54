import { columnsOf, type Square } from "nqueens/internal";
import type { TargetedKeyboardEvent } from "preact";
import { useState } from "preact/hooks";
import { AttackLines, Chessboard, cross, Highlight } from "../board/board.tsx";
import { Queen, type QueenLook } from "../board/queen.tsx";
import {
  allSquares,
  attackedQueens,
  attacksByWay,
  closedOf,
  includes,
  indices,
  isSame,
  keyOf,
} from "../board/squares.ts";
import { capitalised, squareName } from "../text.ts";
import { cleared, type Marker, movesOf, type Position, standingOf, toggled } from "./edits.ts";
import type { Frame } from "./frames.ts";
import { HintLayers } from "./hint.tsx";
import type { Marks } from "./overlay.ts";
import { Numbers, Tiles } from "./overlay-layers.tsx";
import { useDrag } from "./use-drag.ts";

/** On a larger board the numbers could not be read; the tint and the labels remain. */
const MAX_NUMBERED_SIZE = 32;

const MARKER_KEYS: Record<string, Marker> = { x: "crosses", b: "blocked", w: "walls" };

interface EditableBoardProps {
  position: Position;
  /** What a click puts down. */
  marker: Marker;
  overlay: string;
  marks: Marks | undefined;
  hint: Frame | undefined;
  /** The fixed queens that a pasted answer lacks. */
  missing: readonly Square[];
  isSolved: boolean;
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
  missing,
  isSolved,
  onEdit,
  onRefusal,
}: EditableBoardProps) {
  const { draft, handlers } = useDrag(position, marker, onEdit);
  const { fixed, crosses } = draft ?? position;
  const board = standingOf(draft ?? position, missing);
  const { n, queens, blocked, rules } = board;
  const columns = columnsOf(board);
  const marks = draft ? undefined : settledMarks;
  const [lastFocus, setFocus] = useState<Square>([0, 0]);
  const focus: Square = [Math.min(lastFocus[0], n - 1), Math.min(lastFocus[1], columns - 1)];
  const { direct, wrapped } = attacksByWay(board);
  const [queenKeys, fixedKeys, crossKeys, closedKeys, wallKeys, attackedKeys] = [
    queens,
    fixed,
    crosses,
    closedOf(board),
    rules?.walls ?? [],
    attackedQueens(n, queens, rules),
  ].map((squares) => new Set(squares.map(keyOf)));
  const open = allSquares(n, columns).filter((square) => !closedKeys.has(keyOf(square)));

  function lookOf(key: number): QueenLook {
    if (attackedKeys.has(key) || closedKeys.has(key)) return "attacked";
    return isSolved && !draft ? "solved" : fixedKeys.has(key) ? "fixed" : "plain";
  }

  function toggle(marker: Marker, square: Square): void {
    const after = toggled(position, marker, square);
    if (after === position) onRefusal(square);
    else onEdit(after);
  }

  function takeBack(square: Square): void {
    if (includes([...movesOf(position), ...crosses], square)) onEdit(cleared(position, [square]));
  }

  function press(event: TargetedKeyboardEvent<HTMLTableElement>): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { key, currentTarget: table } = event;
    const target = movedFocus(focus, key, n, columns);
    const marker = MARKER_KEYS[key.toLowerCase()];
    if (target) table.rows[target[0]].cells[target[1]].querySelector("button")?.focus();
    else if (marker) toggle(marker, focus);
    else if (key === "Delete" || key === "Backspace") takeBack(focus);
    else return;
    event.preventDefault();
  }

  function cell(square: Square) {
    const key = keyOf(square);
    const facts = [
      queenKeys.has(key) && "queen",
      fixedKeys.has(key) && (queenKeys.has(key) ? "fixed" : "fixed queen missing"),
      crossKeys.has(key) && "crossed",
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
          onContextMenu={(event) => {
            // A finger that rests before it drags sends this too, but names no button.
            if (event.button !== 2) return;
            event.preventDefault();
            toggle("crosses", square);
          }}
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
          <Highlight
            key={keyOf(square)}
            square={square}
            kind={queenKeys.has(keyOf(square)) ? "fixed" : "bad"}
          />
        ))}
        {hint && !draft && <HintLayers frame={hint} />}
        <AttackLines lines={direct} />
        {wrapped.length > 0 && <AttackLines lines={wrapped} isDashed />}
        {marks && Math.max(n, columns) <= MAX_NUMBERED_SIZE && (
          <Numbers squares={open} marks={marks} taken={new Set([...queenKeys, ...crossKeys])} />
        )}
        <path class="crosses" d={crosses.map(cross).join("")} />
        {missing.map((queen) => (
          <Queen key={keyOf(queen)} square={queen} look="ghost" />
        ))}
        {queens.map((queen) => (
          <Queen key={keyOf(queen)} square={queen} look={lookOf(keyOf(queen))} />
        ))}
      </Chessboard>
    </div>
  );
}
