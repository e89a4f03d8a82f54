import { attackCounts } from "nqueens";
import { useMemo, useState } from "preact/hooks";
import { boardFlags, emptyBoard, resized, squaresOf } from "../board/shown-board.ts";
import { Button } from "../controls/button.tsx";
import { Commands } from "../controls/command.tsx";
import { Segments, SizeField } from "../controls/fields.tsx";
import { isTyping, usePageEvent } from "../controls/hooks.ts";
import { Working } from "../controls/working.tsx";
import { formatLink } from "../link/link.ts";
import { DEFAULTS, type ViewProps } from "../link/settings.ts";
import { EditableBoard } from "./editable-board.tsx";
import { type Marker, transformed, withQueens } from "./edits.ts";
import { Exchange } from "./exchange.tsx";
import { attackMarks, heatMarks } from "./overlay.ts";
import { useAnalysis, useHint } from "./use-analysis.ts";
import { useHistory } from "./use-history.ts";
import { Verdict } from "./verdict.tsx";
import "./play.css";

const MARKERS = [
  ["queens", "Queen"],
  ["blocked", "Block"],
] as const;
const OVERLAY_NAMES = [
  ["heat", "Solutions"],
  ["attacks", "Attacks"],
  ["none", "Nothing"],
] as const;

const LEGENDS = {
  heat: "Each free square shows how many solutions put a queen there.",
  attacks: "Each square shows how many queens share its row, column or a diagonal.",
  none: "Place queens so that no two share a row, a column or a diagonal.",
};

export function PlayView({ settings: { board, overlay }, change, isShowing }: ViewProps<"play">) {
  const [marker, setMarker] = useState<Marker>("queens");
  const { edit, undo, redo, canUndo, canRedo } = useHistory(board, (board) => change({ board }));
  const analysis = useAnalysis(board);
  const { outcome, queens: solution, ways } = analysis.task.value ?? {};
  const hint = useHint(board, analysis.task.value);
  const isSolved = outcome === "solved" && board.queens.length === board.n;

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
      <figure>
        <EditableBoard
          board={board}
          marker={marker}
          overlay={overlay}
          marks={marks}
          hint={hint.value?.square}
          onEdit={edit}
        />
        <figcaption>{LEGENDS[overlay]}</figcaption>
      </figure>
      <div class="stack">
        <Verdict board={board} {...analysis} />
        <div class="row">
          <Button label="Hint" isPrimary isOff={!outcome || isSolved} onClick={hint.start} />
          <Button
            label="Complete"
            isOff={!solution || isSolved}
            onClick={() => edit(withQueens(board, squaresOf(solution ?? [])))}
          />
          <a class="button" href={formatLink({ view: "watch", settings: { ...DEFAULTS.watch, board } })}>
            Watch a search
          </a>
        </div>
        <div class="hint" aria-live="polite">
          {hint.value?.text}
          <Working task={hint} label="Looking for a hint…" />
        </div>
        <div class="card stack">
          <div class="row">
            <SizeField value={board.n} onChange={(n) => edit(resized(board, n))} />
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
            <Button label="Rotate" icon="rotate" onClick={() => edit(transformed(board, "quarterTurn"))} />
            <Button label="Reflect" icon="reflect" onClick={() => edit(transformed(board, "mirror"))} />
            <Button label="Clear" icon="clear" onClick={() => edit(emptyBoard(board.n))} />
          </div>
          <Exchange board={board} showsAttacks={overlay === "attacks"} isShowing={isShowing} onRead={edit} />
        </div>
        <Commands commands={[`count ${boardFlags(board)}`]} />
      </div>
    </div>
  );
}
