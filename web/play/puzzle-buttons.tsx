import { Button, CopyButton } from "../controls/button.tsx";
import { formatLink } from "../link/link.ts";
import { hasPuzzle, isPlain, movesOf, type Position, withoutMoves, withoutPuzzle } from "./edits.ts";

/** No button changes its job after a click, so a double click does no more than a single one. */
export function PuzzleButtons({
  position,
  onEdit,
}: {
  position: Position;
  onEdit(position: Position): void;
}) {
  const link = formatLink({ view: "play", settings: { ...withoutMoves(position), overlay: "none" } });
  return (
    <fieldset class="field">
      <legend>Puzzle</legend>
      <div class="row">
        <Button
          label="Fix the queens"
          isOff={movesOf(position).length === 0}
          onClick={() => onEdit({ ...position, fixed: position.board.queens })}
        />
        <Button
          label="Free the queens"
          isOff={position.fixed.length === 0}
          onClick={() => onEdit({ ...position, fixed: [] })}
        />
        <Button
          label="Remove the puzzle"
          isOff={!hasPuzzle(position)}
          onClick={() => onEdit(withoutPuzzle(position))}
        />
        <CopyButton
          label="Link to the puzzle"
          icon="link"
          isOff={isPlain(position)}
          text={new URL(link, location.href).href}
        />
      </div>
    </fieldset>
  );
}
