import { attackCounts, limits, type Square } from "nqueens/internal";
import { useMemo, useRef, useState } from "preact/hooks";
import { boardFlags, includes } from "../board/squares.ts";
import { Button } from "../controls/button.tsx";
import { Commands } from "../controls/command.tsx";
import { Segments, SizeField } from "../controls/fields.tsx";
import { isTyping, usePageEvent } from "../controls/hooks.ts";
import { formatLink, inWatch } from "../link/link.ts";
import type { ViewProps } from "../link/settings.ts";
import { EditableBoard } from "./editable-board.tsx";
import {
  hasMoves,
  hasPuzzle,
  type Marker,
  type Position,
  transformed,
  verdictOn,
  withoutMoves,
  withQueens,
  withSize,
} from "./edits.ts";
import { Exchange } from "./exchange.tsx";
import { HintPanel } from "./hint.tsx";
import { attackMarks, heatMarks } from "./overlay.ts";
import { PuzzleButtons } from "./puzzle-buttons.tsx";
import { RulesPanel, rulesInWords } from "./rules-panel.tsx";
import { useAnalysis } from "./use-analysis.ts";
import { useHint } from "./use-hint.ts";
import { useHistory } from "./use-history.ts";
import { usePasted } from "./use-pasted.ts";
import { Verdict } from "./verdict.tsx";
import "./play.css";

const MARKERS = [
  ["queens", "Queen"],
  ["crosses", "Cross"],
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

export function PlayView({ settings, change, isShowing, all }: ViewProps<"play">) {
  const [marker, setMarker] = useState<Marker>("queens");
  const own = useMemo(
    (): Position => ({ board: settings.board, fixed: settings.fixed ?? [], crosses: settings.crosses ?? [] }),
    [settings.board, settings.fixed, settings.crosses],
  );
  const history = useHistory(own, change);
  const pasted = usePasted(own, open);
  const position = (pasted.isPreview && pasted.front?.shown) || own;
  const missing = pasted.front?.missing ?? [];
  const { board } = position;
  const overlay = position !== own && hidesHeat(position) ? "none" : settings.overlay;
  const figure = useRef<HTMLElement>(null);
  const [refusal, setRefusal] = useState<{ position: Position; text: string }>();
  const analysis = useAnalysis(board);
  const { outcome, cells: solution, ways } = analysis.task.value ?? {};
  const hint = useHint(position, outcome === "impossible" && missing.length === 0);
  const verdict = verdictOn(position, missing);
  const command = board.n > limits.countSize ? "solve" : "count";

  /** The heat map would give a new puzzle's solution away. */
  function hidesHeat(other: Position): boolean {
    const isNew = JSON.stringify(withoutMoves(other)) !== JSON.stringify(withoutMoves(own));
    return settings.overlay === "heat" && hasPuzzle(other) && isNew;
  }

  /** A change to a pasted board makes it the player's own, and ends the verdicts on the text. */
  function edit(changed: Position): void {
    if (overlay !== settings.overlay) change({ overlay });
    pasted.dismiss();
    history.edit(changed);
  }

  function open(other: Position): void {
    if (hidesHeat(other)) change({ overlay: "none" });
    edit(other);
  }

  function travel(way: "undo" | "redo"): void {
    pasted.dismiss();
    if (!pasted.isPreview) history[way]();
  }

  function refuse(square: Square): void {
    const text = includes(position.fixed, square) ? REFUSALS.fixed : REFUSALS.blocked;
    setRefusal({ position, text });
  }

  function askForHint(): void {
    setRefusal(undefined);
    hint.ask();
  }

  // The numbers would be those of another board, or would hide the marks of a hint.
  const isBare = missing.length > 0 || hint.at !== undefined;
  const marks = useMemo(() => {
    if (isBare) return undefined;
    if (overlay === "attacks") return attackMarks(board.n, attackCounts(board));
    if (overlay === "none" || (!ways && outcome !== "impossible")) return undefined;
    return heatMarks(board, ways?.squares);
  }, [board, overlay, ways, outcome, isBare]);

  usePageEvent("keydown", isShowing, (event) => {
    if (isTyping(event) || !(event.ctrlKey || event.metaKey) || !/^[yz]$/i.test(event.key)) return;
    event.preventDefault();
    travel(event.shiftKey || event.key === "y" ? "redo" : "undo");
  });

  return (
    <div class="split play">
      <figure ref={figure}>
        <EditableBoard
          position={position}
          marker={marker}
          overlay={overlay}
          marks={marks}
          hint={hint.frame}
          missing={missing}
          isSolved={verdict.valid && !pasted.isAside}
          onEdit={edit}
          onRefusal={refuse}
        />
        <figcaption>{legendOf(position, isBare ? "none" : overlay)}</figcaption>
      </figure>
      <div class="stack panel">
        <Verdict
          position={position}
          verdict={verdict}
          pasted={pasted}
          reason={hint.plainReason?.text}
          {...analysis}
        />
        <div class="row">
          <Button
            label="Hint"
            isPrimary
            isOff={!outcome || verdict.valid || missing.length > 0}
            onClick={askForHint}
          />
          <Button
            label="Complete"
            isOff={!solution || verdict.valid}
            onClick={() => edit(withQueens(position, solution ?? []))}
          />
          {!board.rules && (
            <a class="button" href={formatLink(inWatch(board, all.watch))}>
              Watch a search
            </a>
          )}
        </div>
        <div class="hint" aria-live="polite">
          {refusal?.position === position ? (
            refusal.text
          ) : (
            <HintPanel hint={hint} position={position} onEdit={edit} />
          )}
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
            <Button
              label="Undo"
              icon="undo"
              isCompact
              isOff={!history.canUndo && !pasted.isPreview}
              onClick={() => travel("undo")}
            />
            <Button
              label="Redo"
              icon="redo"
              isCompact
              isOff={!history.canRedo}
              onClick={() => travel("redo")}
            />
            <Button label="Rotate" icon="rotate" onClick={() => edit(transformed(position, "quarterTurn"))} />
            <Button label="Reflect" icon="reflect" onClick={() => edit(transformed(position, "mirror"))} />
            <Button
              label="Clear"
              icon="clear"
              isOff={!hasMoves(position)}
              onClick={() => edit(withoutMoves(position))}
            />
          </div>
          <PuzzleButtons position={position} onEdit={edit} />
          <RulesPanel position={position} onEdit={edit} onPuzzle={open} />
          <Exchange position={position} figure={figure} pasted={pasted} isShowing={isShowing} onOpen={open} />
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
