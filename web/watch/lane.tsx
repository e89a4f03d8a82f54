import type { MethodInfo, Square } from "nqueens";
import { groupDigits } from "nqueens/text";
import { useMemo } from "preact/hooks";
import { AttackLines, Board, Highlight } from "../board/board.tsx";
import { Queen, type QueenLook } from "../board/queen.tsx";
import {
  attackedQueens,
  attackLines,
  distinct,
  includes,
  isSame,
  keyOf,
  type ShownBoard,
  squaresOf,
} from "../board/shown-board.ts";
import { labelOf, squareName } from "../text.ts";
import { ConflictFigure } from "./conflict-figure.tsx";
import { columnsAt, type Recording, solutionsUpTo, squareAt, typeAt } from "./recording.ts";
import { attackerAt, sentenceAt } from "./sentence.ts";
import { TreeFigure } from "./tree-figure.tsx";

/** A run with more notes than this is a search, not a construction in stages. */
const MAX_STAGES = 16;

interface Moment {
  recording: Recording;
  step: number;
}

function StepBoard({ board, recording, step }: Moment & { board: ShownBoard }) {
  const [type, square] = [typeAt(recording, step), squareAt(recording, step)];
  const queens = distinct([...board.queens, ...squaresOf(columnsAt(recording, step))]);
  const lines = attackLines(board.n, queens);
  const attacked = attackedQueens(board.n, queens);
  const isSolved = recording.solutions.includes(step);
  const [isArrival, isRetreat] = [
    type === "place" || type === "move",
    type === "remove" || type === "reject",
  ];
  const attacker = type === "reject" && attackerAt(recording, step);
  const left = type === "move" ? columnsAt(recording, step - 1)[square[0]] : -1;

  function lookOf(queen: Square): QueenLook {
    if (includes(attacked, queen)) return "attacked";
    if (includes(board.queens, queen)) return "fixed";
    return isSolved ? "solved" : isArrival && isSame(queen, square) ? "latest" : "plain";
  }

  const label = queens.length > 0 ? `Queens in ${queens.map(squareName).join("; ")}` : "An empty board";
  return (
    <Board n={board.n} blocked={board.blocked} label={label}>
      {(isArrival || isRetreat) && <Highlight square={square} kind={isArrival ? "good" : "bad"} />}
      <AttackLines lines={attacker ? [...lines, [attacker, square]] : lines} />
      {isRetreat && <Queen square={square} look="ghost" />}
      {left >= 0 && !isSolved && <Queen square={[square[0], left]} look="ghost" />}
      {queens.map((queen) => (
        <Queen key={keyOf(queen)} square={queen} look={lookOf(queen)} />
      ))}
    </Board>
  );
}

function CounterList({ info, recording, step }: Moment & { info: MethodInfo }) {
  const figures: [string, number][] = recording.counters.map(([name, values]) => [
    labelOf(name),
    values[step],
  ]);
  const queens = squaresOf(columnsAt(recording, step));
  if (info.can.tree) figures.unshift(["Depth", queens.length]);
  if (recording.conflicts[step] >= 0) figures.push(["Attacking pairs", recording.conflicts[step]]);
  if (info.can.exhaustive) figures.push(["Solutions", solutionsUpTo(recording, step)]);
  return (
    <dl class="figures">
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{groupDigits(value)}</dd>
        </div>
      ))}
    </dl>
  );
}

function Stages({ recording, step }: Moment) {
  const stages = [...recording.notes];
  const current = stages.findLast(([at]) => at <= step)?.[0];
  return (
    <ol class="stages" aria-label="Stages">
      {stages.map(([at, note]) => (
        <li key={at} aria-current={at === current ? "step" : undefined}>
          {note}
        </li>
      ))}
    </ol>
  );
}

function figureKind({ can }: MethodInfo, { conflicts, notes }: Recording) {
  if (can.tree) return "tree";
  if (!can.random && notes.size > 0 && notes.size <= MAX_STAGES) return "stages";
  return conflicts.some((value) => value >= 0) ? "conflicts" : undefined;
}

interface LaneProps extends Moment {
  info: MethodInfo;
  board: ShownBoard;
  /** Given in a race. */
  title?: string;
  isPlaying: boolean;
}

/** One method's run, as it stands at a step. In a race the shorter run waits at its end. */
export function Lane({ info, board, recording, step, title, isPlaying }: LaneProps) {
  const moment = { recording, step: Math.min(step, recording.lastStep) };
  const kind = useMemo(() => figureKind(info, recording), [recording]);
  const height = title ? 200 : 310;
  const [firstSolution] = recording.solutions;
  return (
    <article class="lane">
      {title && (
        <h2>
          {title}{" "}
          {firstSolution <= step && <span class="badge">solved at step {groupDigits(firstSolution)}</span>}
        </h2>
      )}
      <StepBoard board={board} {...moment} />
      <div class="stack">
        <div class="stack">
          <p class="sentence" role="status" aria-live={isPlaying ? "off" : "polite"}>
            {sentenceAt(recording, moment.step)}
          </p>
          <CounterList info={info} {...moment} />
        </div>
        {kind === "tree" && <TreeFigure {...moment} height={height} />}
        {kind === "conflicts" && <ConflictFigure {...moment} height={height} />}
        {kind === "stages" && <Stages {...moment} />}
      </div>
    </article>
  );
}
