import type { Square } from "nqueens/internal";
import { groupDigits } from "nqueens/text";
import { cross, Highlight } from "../board/board.tsx";
import { Queen } from "../board/queen.tsx";
import { fill } from "../board/rule-layers.tsx";
import { distinct, keyOf } from "../board/squares.ts";
import { Button } from "../controls/button.tsx";
import { Loaded } from "../controls/loaded.tsx";
import { Working } from "../controls/working.tsx";
import { cleared, type Position, withMarks, withQueens } from "./edits.ts";
import type { Frame } from "./frames.ts";
import type { Hint } from "./use-hint.ts";

/** The squares of a step's reason, and what the argument has done so far. */
export function HintLayers({
  frame: { rule, lines, highlights, queens, struck, removes },
}: {
  frame: Frame;
}) {
  const crosses = (squares: Square[]) => squares.map(cross).join("");
  const kind = rule === "mistake" || rule === "contradiction" ? "bad" : "good";
  return (
    <>
      <path class="hint-lines" d={distinct(lines).map(fill).join("")} />
      {distinct(highlights).map((square) => (
        <Highlight key={keyOf(square)} square={square} kind={kind} />
      ))}
      <path class="struck" d={crosses(struck)} />
      <path class="struck ruled-out" d={crosses(removes)} />
      {distinct(queens).map((queen) => (
        <Queen key={keyOf(queen)} square={queen} look="supposed" />
      ))}
    </>
  );
}

/** The position after the player has done what a step says, if it says anything. */
function followed(position: Position, { rule, places, removes, highlights }: Frame): Position | undefined {
  if (rule === "mistake") return cleared(position, highlights);
  if (places.length > 0) return withQueens(position, places);
  return removes.length > 0 ? withMarks(position, removes, true, "crosses") : undefined;
}

interface HintProps {
  hint: Hint;
  position: Position;
  onEdit(position: Position): void;
}

export function HintPanel({ hint: { task, frames, frame, at, show, close }, position, onEdit }: HintProps) {
  if (at === undefined) return null;
  if (!frame) return <Working task={task} label="Looking for a hint…" />;
  const next = at === 0 && followed(position, frame);
  // The buttons come first, so that they stay in place however long a step's text is.
  return (
    <>
      <div class="row">
        <Button label="Close the hint" icon="close" isCompact onClick={close} />
        {frames.length > 1 && (
          <>
            <Button label="Step back" icon="back" isCompact isOff={at === 0} onClick={() => show(at - 1)} />
            <Button
              label="Step forward"
              icon="forward"
              isCompact
              isOff={at === frames.length - 1}
              onClick={() => show(at + 1)}
            />
            <span class="caption">
              Step {groupDigits(at + 1)} of {groupDigits(frames.length)}
            </span>
          </>
        )}
        {next && <Button label="Do it" onClick={() => onEdit(next)} />}
      </div>
      <p>{frame.text}</p>
      {frame.tables && (
        <Loaded load={() => import("../compare/blocks.tsx")}>
          {({ BlockView }) => frame.tables?.map((table) => <BlockView key={table.name} block={table} />)}
        </Loaded>
      )}
    </>
  );
}
