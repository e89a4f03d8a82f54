// The steps of one run, or of two in a race, as the slider counts them.
import { MAX_STEPS } from "../link/settings.ts";
import { type Recording, typeAt } from "./recording.ts";

export interface Timeline {
  lastStep: number;
  /** For each run, its own step at each of the timeline's. A run that has ended waits at its end. */
  steps: number[][];
  /** At each step, how many changes to the board lie behind. A rejected square is none. */
  changes: number[];
  /** For each run, the timeline's steps at which it reaches a solution. */
  solutions: number[][];
}

/** The runs change their boards together. One waits while the other shows its rejected squares, so those decide no race. */
export function timelineOf(recordings: readonly Recording[]): Timeline {
  const steps = recordings.map(() => [0]);
  const solutions = recordings.map((): number[] => []);
  const changes = [0];
  for (let last = 0; last < MAX_STEPS; last++) {
    const coming = recordings.map((recording, lane) =>
      steps[lane][last] < recording.lastStep ? typeAt(recording, steps[lane][last] + 1) : undefined,
    );
    if (coming.every((type) => type === undefined)) break;
    const isChange = !coming.includes("reject");
    changes.push(changes[last] + Number(isChange));
    for (let lane = 0; lane < coming.length; lane++) {
      const type = coming[lane];
      const step = steps[lane][last] + Number(type === "reject" || (isChange && type !== undefined));
      steps[lane].push(step);
      if (step === recordings[lane].solutions[solutions[lane].length]) solutions[lane].push(last + 1);
    }
  }
  return { lastStep: changes.length - 1, steps, changes, solutions };
}
