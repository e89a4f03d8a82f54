import type { Counters, MethodInfo, Outcome } from "nqueens/internal";
import { counted, groupDigits } from "nqueens/text";
import { capitalised, labelOf } from "../text.ts";

/** What a run needed, whatever the page shows of it. */
export interface Score {
  changes: number;
  /** Undefined if the recording was cut short. */
  outcome?: Outcome;
  counters: Partial<Counters>;
}

export interface Racer extends Score {
  name: string;
  info: MethodInfo;
}

const hasAnswer = ({ outcome }: Score) => outcome === "solved" || outcome === "impossible";

const changesOf = ({ changes }: Score) => `${counted(changes, "change")} to the board`;

const failureOf = (racer: Racer) =>
  `${racer.name} ${racer.outcome ? "gave up" : "had not finished"} after ${groupDigits(racer.changes)}`;

function headlineOf([first, second]: Racer[]): string {
  if (!hasAnswer(first))
    return `Nobody wins: ${failureOf(first)} changes to the board, and ${failureOf(second)}.`;
  const deed = first.outcome === "solved" ? "a solution" : "a proof that there is no solution";
  if (hasAnswer(second) && first.changes === second.changes)
    return `A tie: both reach ${deed} in ${changesOf(first)}.`;
  const rival = hasAnswer(second) ? `${second.name} needs ${groupDigits(second.changes)}` : failureOf(second);
  return `${first.name} wins, with ${deed} in ${changesOf(first)}; ${rival}.`;
}

function natureOf({ name, info: { summary, can } }: Racer): string {
  const proof = can.exhaustive
    ? "It can prove that there is no solution"
    : "It can give up without an answer";
  return `${name}: ${capitalised(summary)}. ${can.random ? `${proof}, and its run depends on the seed.` : can.exhaustive ? `${proof}.` : ""}`;
}

/** A method can make fewer changes by testing more, so the other counters are given too. */
function workOf([first, second]: Racer[]): string {
  const shared = (["squaresTested", "evaluations"] as const).filter(
    (name) => first.counters[name] && second.counters[name],
  );
  const sentences = shared.map((name) => {
    const [ours, theirs] = [first, second].map(({ counters }) => counters[name] ?? 0);
    const reversal =
      hasAnswer(second) && theirs < ours ? `, so by this measure ${second.name} does less` : "";
    return `${labelOf(name)}: ${groupDigits(ours)} against ${groupDigits(theirs)}${reversal}.`;
  });
  return [...sentences, "One change can cost much more than another, so use Compare for times."].join(" ");
}

/** Who won, by what measure, and how the two differ. */
export function raceResult(racers: readonly Racer[]) {
  const ranked = racers.toSorted(
    (a, b) => Number(hasAnswer(b)) - Number(hasAnswer(a)) || a.changes - b.changes,
  );
  return { headline: headlineOf(ranked), details: [...ranked.map(natureOf), workOf(ranked)] };
}
