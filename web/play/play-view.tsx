import { attackCounts, limits, type Square, wantedOf } from "nqueens/internal";
import { useMemo, useRef, useState } from "preact/hooks";
import { boardFlags, includes } from "../board/squares.ts";
import { Button } from "../controls/button.tsx";
import { Commands } from "../controls/command.tsx";
import { Segments, SizeField } from "../controls/fields.tsx";
import { isTyping, usePageEvent } from "../controls/hooks.ts";
import { Working } from "../controls/working.tsx";
import { linkToWatch } from "../link/link.ts";
import type { ViewProps } from "../link/settings.ts";
import { EditableBoard } from "./editable-board.tsx";
import {
  hasPuzzle,
  type Marker,
  movesOf,
  type Position,
  transformed,
  withoutMoves,
  withoutPuzzle,
  withQueens,
  withSize,
} from "./edits.ts";
import { Exchange } from "./exchange.tsx";
import { attackMarks, heatMarks } from "./overlay.ts";
import { RulesPanel, rulesInWords } from "./rules-panel.tsx";
import { useAnalysis, useHint } from "./use-analysis.ts";
import { useHistory } from "./use-history.ts";
import { useImport } from "./use-import.ts";
import { Verdict } from "./verdict.tsx";
import "./play.css";

const MARKERS = [
  ["queens", "Queen"],
  ["blocked", "Block"],
  ["walls", "Wall"],
] as const;
const OVERLAY_NAMES = [
  ["heat", "Solutions"],
  ["attacks", "Attacks"],
  ["none", "Nothing"],
] as const;

const LEGENDS = {
  heat: "Each free square shows how many solutions put a queen there.",
  attacks: "Each square shows how many queens share its row, column or a diagonal.",
};

function legendOf(position: Position, overlay: keyof typeof LEGENDS | "none"): string {
  if (!position.board.rules) return overlay === "none" ? rulesInWords(position) : LEGENDS[overlay];
  return { ...LEGENDS, attacks: "Each square shows how many queens attack it.", none: "" }[overlay];
}

const REFUSALS = {
  fixed: "The puzzle fixes this queen.",
  blocked: "The puzzle blocks this square.",
};

export function PlayView({ settings: { board, fixed, overlay }, change, isShowing, all }: ViewProps<"play">) {
  const [marker, setMarker] = useState<Marker>("queens");
  const position = useMemo(() => ({ board, fixed: fixed ?? [] }), [board, fixed]);
  const { edit, undo, redo, canUndo, canRedo } = useHistory(position, change);
  const imported = useImport(position, edit);
  const figure = useRef<HTMLElement>(null);
  const [refusal, setRefusal] = useState<{ position: Position; text: string }>();
  const analysis = useAnalysis(board);
  const { outcome, cells: solution, ways } = analysis.task.value ?? {};
  const hint = useHint(position, analysis.task.value);
  const isSolved = outcome === "solved" && board.queens.length === wantedOf(board);

  const hasMoves = movesOf(position).length > 0;
  const command = board.n > limits.countSize ? "solve" : "count";

  function refuse(square: Square): void {
    const text = includes(position.fixed, square) ? REFUSALS.fixed : REFUSALS.blocked;
    setRefusal({ position, text });
  }

  function askForHint(): void {
    setRefusal(undefined);
    hint.start();
  }

  const marks = useMemo(() => {
    if (overlay === "attacks") return attackMarks(board.n, attackCounts(board));
    if (overlay === "none" || (!ways && outcome !== "impossible")) return undefined;
    return heatMarks(board, ways?.squares);
  }, [board, overlay, ways, outcome]);

  usePageEvent("keydown", isShowing, (event) => {
    if (isTyping(event) || !(event.ctrlKey || event.metaKey) || !/^[yz]$/i.test(event.key)) return;
    event.preventDefault();
    (event.shiftKey || event.key === "y" ? redo : undo)();
  });

  return (
    <div class="split play">
      <figure ref={figure}>
        <EditableBoard
          position={position}
          marker={marker}
          overlay={overlay}
          marks={marks}
          hint={hint.value?.squares ?? []}
          isEarlier={imported.mismatch !== undefined}
          onEdit={edit}
          onRefusal={refuse}
        />
        <figcaption>{legendOf(position, overlay)}</figcaption>
      </figure>
      <div class="stack panel">
        <Verdict board={board} mismatch={imported.mismatch} {...analysis} />
        <div class="row">
          <Button label="Hint" isPrimary isOff={!outcome || isSolved} onClick={askForHint} />
          <Button
            label="Complete"
            isOff={!solution || isSolved}
            onClick={() => edit(withQueens(position, solution ?? []))}
          />
          {!board.rules && (
            <a class="button" href={linkToWatch(all)}>
              Watch a search
            </a>
          )}
        </div>
        <div class="hint" aria-live="polite">
          {refusal?.position === position ? refusal.text : hint.value?.text}
          <Working task={hint} label="Looking for a hint…" />
        </div>
        {board.rules && <p class="aside rules">{rulesInWords(position)}</p>}
        <div class="card stack">
          <div class="row">
            <SizeField value={board.n} onChange={(n) => edit(withSize(position, n))} />
            <Segments label="Put down" value={marker} choices={MARKERS} onChange={setMarker} />
            <Segments
              label="Show on the squares"
              value={overlay}
              choices={OVERLAY_NAMES}
              onChange={(overlay) => change({ overlay })}
            />
          </div>
          <div class="row">
            <Button label="Undo" icon="undo" isCompact isOff={!canUndo} onClick={undo} />
            <Button label="Redo" icon="redo" isCompact isOff={!canRedo} onClick={redo} />
            <Button label="Rotate" icon="rotate" onClick={() => edit(transformed(position, "quarterTurn"))} />
            <Button label="Reflect" icon="reflect" onClick={() => edit(transformed(position, "mirror"))} />
            <Button
              label="Clear"
              icon="clear"
              isOff={!hasMoves}
              onClick={() => edit(withoutMoves(position))}
            />
          </div>
          <div class="row puzzle">
            <span class="caption">Puzzle</span>
            {position.fixed.length > 0 && !hasMoves ? (
              <Button label="Free the queens" onClick={() => edit({ board, fixed: [] })} />
            ) : (
              <Button
                label="Fix the queens"
                isOff={!hasMoves}
                onClick={() => edit({ board, fixed: board.queens })}
              />
            )}
            <Button
              label="Remove the puzzle"
              isOff={!hasPuzzle(position)}
              onClick={() => edit(withoutPuzzle(position))}
            />
          </div>
          <RulesPanel
            position={position}
            onEdit={edit}
            onPuzzle={(puzzle) => {
              edit(puzzle);
              change({ overlay: "none" });
            }}
          />
          <Exchange board={board} figure={figure} imported={imported} isShowing={isShowing} onChoose={edit} />
        </div>
        {board.rules?.regions ? (
          // Flags cannot give regions.
          <Commands
            commands={[`${command} queens-${board.n}.json`]}
            note="after you export the board as json"
          />
        ) : (
          <Commands commands={[`${command} ${boardFlags(board)}`]} />
        )}
      </div>
    </div>
  );
}
