import { parseMethod } from "../methods/options.ts";
import type { Board } from "../problem/board.ts";
import type { ComparedMethod, Trial } from "./comparison.ts";
import type { CompareSettings, NamedBoard } from "./settings.ts";

/** A method or a program in a comparison. */
export interface Entrant {
  load(): Promise<ComparedMethod>;
  /** Why it cannot take a board, or null if it can. */
  misfit(board: Board): string | null;
  runTrials(board: NamedBoard, onTrial: (finished: number) => void): Promise<Trial[]>;
  stop(): void;
}

export const PROGRAM_PREFIX = "program:";

/** Any path is a program's, but for that of a JavaScript or TypeScript module. */
export function isProgramName(label: string): boolean {
  if (label.startsWith(PROGRAM_PREFIX)) return true;
  const { method } = parseMethod(label);
  return /[/\\.]/.test(method) && !/^[a-z]{2,}:|\.[cm]?[jt]s$/i.test(method);
}

interface SeededWork {
  isRandom: boolean;
  /** Called once for each of the runs that are made at a time. */
  warmUp(): unknown;
  attempt(seed: number): Promise<Trial>;
  onTrial(finished: number): void;
}

export async function runEachSeed(
  { runs, seed, threads }: CompareSettings,
  work: SeededWork,
): Promise<Trial[]> {
  const trials: Trial[] = [];
  let [next, finished] = [0, 0];
  const takeSeeds = async () => {
    await work.warmUp();
    while (next < runs) {
      const at = next++;
      trials[at] = await work.attempt((seed + at) >>> 0);
      work.onTrial(++finished);
      // Without randomness, every further run would time out as well.
      if (trials[at].outcome === "timeout" && !work.isRandom) next = runs;
    }
  };
  await Promise.all(Array.from({ length: Math.min(threads, runs) }, takeSeeds));
  return trials;
}
