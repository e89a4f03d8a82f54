// A race is judged by the counters that the page shows, at the step that it shows.
import type { Board, Counters, MethodInfo, TraceEvent } from "nqueens/internal";
import { counted, groupDigits } from "nqueens/text";
import { includes } from "../board/squares.ts";
import { capitalised } from "../text.ts";
import type { Moment, Recording } from "./recording.ts";

export interface Racer extends Moment {
  name: string;
  info: MethodInfo;
}

/** A method that scores whole boards is measured by those, even if it also places queens to build them. */
const MEASURES = ["evaluations", "placements"] as const;

export const measureOf = ({ counters }: Recording) =>
  MEASURES.find((measure) => counters.some(([name]) => name === measure));

/** Some methods count the work of setting up the fixed queens and others do not, so a race starts after it. */
export function* afterFixedQueens(events: Iterable<TraceEvent>, { queens }: Board): Generator<TraceEvent> {
  let spent: Partial<Counters> = {};
  for (const event of events) {
    if (event.type === "place" && includes(queens, [event.row, event.column])) spent = event.counters;
    const counters = { ...event.counters };
    for (const name of Object.keys(spent) as (keyof Counters)[]) counters[name] -= spent[name] ?? 0;
    yield { ...event, counters };
  }
}

const counterAt = ({ recording, step }: Moment, counter: keyof Counters | undefined) =>
  recording.counters.find(([name]) => name === counter)?.[1][step] ?? 0;

function standingOf(racer: Racer, isOver: boolean) {
  const { name, recording, step } = racer;
  const { ending, lastStep } = recording;
  const measure = measureOf(recording);
  const work = counterAt(racer, measure);
  const end = step === lastStep ? ending : null;
  const hasAnswer = end?.outcome === "solved" || (end?.outcome === "impossible" && !end.isRecalled);
  const amount = measure ? counted(work, measure.slice(0, -1)) : "no search";

  function account(): string {
    if (!end) return `is ${isOver || step === lastStep ? "unfinished" : "still searching"} after ${amount}`;
    if (end.isRecalled) return "knows that this size has no solution, but proves nothing";
    if (!hasAnswer) return `gives up after ${amount}`;
    return `${end.outcome === "solved" ? "finds a solution with" : "proves that there is no solution, using"} ${amount}`;
  }
  const isSearching = !isOver && step < lastStep;
  return { name, measure, work, hasAnswer, hasEnded: end !== null, isSearching, account: account() };
}

type Standing = ReturnType<typeof standingOf>;

/** `leader` has an answer if either has, and has needed no more work if both have. */
function decisionOf(leader: Standing, rival: Standing): string {
  const open = leader.isSearching || rival.isSearching ? "No winner yet" : "No winner";
  if (!leader.hasAnswer) return open;
  if (rival.hasEnded && !rival.hasAnswer) return `${leader.name} wins`;
  if (leader.measure && rival.measure && leader.measure !== rival.measure)
    return `${open}, as the measures differ`;
  if (leader.work < rival.work) return `${leader.name} wins`;
  return rival.hasAnswer ? "A tie" : open;
}

/** Who has won, and by what figures. Undefined while neither run has ended, unless the timeline `isOver`. */
export function raceVerdict(racers: readonly Racer[], isOver: boolean): string | undefined {
  const [leader, rival] = racers
    .map((racer) => standingOf(racer, isOver))
    .sort((a, b) => Number(b.hasAnswer) - Number(a.hasAnswer) || a.work - b.work);
  if (!isOver && !leader.hasEnded && !rival.hasEnded) return undefined;
  const isRecalled = racers.some(({ recording }) => recording.ending?.isRecalled);
  const decision = isRecalled ? "No winner" : decisionOf(leader, rival);
  const subject = decision === `${leader.name} wins` ? "it" : leader.name;
  return `${decision}: ${subject} ${leader.account}; ${rival.name} ${rival.account}.`;
}

function natureOf({ name, info: { summary, can } }: Racer): string {
  const facts = [
    `${name}: ${capitalised(summary)}.`,
    can.exhaustive && "It can prove that there is no solution.",
    can.random && "It can give up without an answer, and its run depends on the seed.",
  ];
  return facts.filter(Boolean).join(" ");
}

/** How the two methods differ, and how a race is scored. A method can place fewer queens by testing more squares. */
export function raceNotes(racers: readonly Racer[], { queens }: Board): string[] {
  const tested = racers.map((racer) => counterAt(racer, "squaresTested"));
  const scoring = [
    "A method that scores whole boards is measured in evaluations, and any other in placements.",
    "An answer beats giving up, and of two answers in one measure the cheaper wins.",
    queens.length > 0 && "Fixed queens are not counted.",
    tested.every(Boolean) &&
      `Squares tested: ${tested.map((count) => groupDigits(count)).join(" against ")}.`,
    "One step can cost much more than another, so use Compare for times.",
  ];
  return [...racers.map(natureOf), scoring.filter(Boolean).join(" ")];
}
