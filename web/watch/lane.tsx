import { type Board, type MethodInfo, toSquares } from "nqueens/internal";
import { groupDigits } from "nqueens/text";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { indices } from "../board/squares.ts";
import { labelOf } from "../text.ts";
import { CurveFigure } from "./curve-figure.tsx";
import { measureOf } from "./race.ts";
import { columnsAt, type Moment, noteAt, type Recording, solutionsUpTo } from "./recording.ts";
import { sentenceAt } from "./sentence.ts";
import { StepBoard } from "./step-board.tsx";
import { TreeFigure } from "./tree-figure.tsx";

/** A run with more steps than this is a search, not a construction in stages. */
const MAX_STAGES = 16;

function CounterList({ info, recording, step, isRace }: Moment & { info: MethodInfo; isRace: boolean }) {
  const figures: [string, number][] = recording.counters.map(([name, values]) => [
    labelOf(name),
    values[step],
  ]);
  const queens = toSquares(columnsAt(recording, step));
  if (info.can.tree) figures.unshift(["Depth", queens.length]);
  if (recording.conflicts[step] >= 0) figures.push(["Attacking pairs", recording.conflicts[step]]);
  if (info.can.exhaustive) figures.push(["Solutions", solutionsUpTo(recording, step)]);
  // What decides a race comes first, where a small screen still shows it.
  const decisive = isRace && labelOf(measureOf(recording) ?? "");
  figures.sort(([one], [other]) => Number(other === decisive) - Number(one === decisive));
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
  const list = useRef<HTMLOListElement>(null);
  const stages = indices(recording.lastStep + 1).filter((at) => noteAt(recording, at));
  const current = stages.findLast((at) => at <= step);
  // `scrollIntoView` would move the page as well.
  useLayoutEffect(() => {
    const item = list.current?.querySelector<HTMLElement>("[aria-current]");
    list.current?.scrollTo(
      0,
      item ? item.offsetTop + (item.offsetHeight - list.current.clientHeight) / 2 : 0,
    );
  }, [current]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <ol class="figure stages" aria-label="Stages" ref={list} tabIndex={0}>
      {stages.map((at) => (
        <li key={at} aria-current={at === current ? "step" : undefined}>
          {noteAt(recording, at)}
        </li>
      ))}
    </ol>
  );
}

/** A run of one step has no figure. */
function figureKind({ can }: MethodInfo, { lastStep, conflicts, texts }: Recording) {
  if (can.tree) return "tree";
  if (lastStep <= 1) return undefined;
  if (!can.random && !can.exhaustive && texts.length > 0 && lastStep <= MAX_STAGES) return "stages";
  return conflicts.some((value) => value >= 0) ? "conflicts" : "queens";
}

interface LaneProps extends Moment {
  info: MethodInfo;
  board: Board;
  /** Given in a race. */
  title?: string;
  isPlaying: boolean;
}

/** One method's run, as it stands at a step. */
export function Lane({ info, board, recording, step, title, isPlaying }: LaneProps) {
  const moment = { recording, step };
  const kind = useMemo(() => figureKind(info, recording), [recording]);
  return (
    <article class={`lane${kind ? "" : " no-figure"}`}>
      {title && (
        <h2>
          <span>{title}</span> {recording.solutions[0] <= step && <span class="badge">solved</span>}
        </h2>
      )}
      <StepBoard board={board} {...moment} />
      <div class="stack account">
        <p class="sentence" role="status" aria-live={isPlaying ? "off" : "polite"}>
          {sentenceAt(recording, step)}
        </p>
        <CounterList info={info} isRace={title !== undefined} {...moment} />
      </div>
      {kind === "tree" && <TreeFigure {...moment} />}
      {(kind === "conflicts" || kind === "queens") && <CurveFigure {...moment} subject={kind} />}
      {kind === "stages" && <Stages {...moment} />}
    </article>
  );
}
