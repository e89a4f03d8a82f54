import type { CountOptions, EngineShare } from "nqueens/internal";
import { groupDigits } from "nqueens/text";
import { useTask } from "../work/use-task.ts";

export type EngineChoice = NonNullable<CountOptions["engine"]>;

/** What the engines have counted since the count was started or resumed, and in how long. */
export interface EngineWork {
  engines: readonly EngineShare[];
  seconds: number;
}

export const ENGINES = [
  ["cpu", "CPU"],
  ["gpu", "GPU"],
  ["all", "Both"],
] as const;

export function useHasGpu(): boolean {
  return useTask(async () => Boolean(await navigator.gpu?.requestAdapter()), []).value ?? false;
}

function rateOf(pieces: number, seconds: number): string {
  const rate = pieces / seconds;
  return rate < 10 ? rate.toFixed(1) : groupDigits(Math.round(rate));
}

export function EngineRates({ engines, seconds }: EngineWork) {
  if (seconds <= 0) return null;
  return (
    <div class="engine-rates">
      {engines.map(({ name, pieces }) => (
        <p key={name}>
          {name.toUpperCase()}: {rateOf(pieces, seconds)} pieces a second
        </p>
      ))}
    </div>
  );
}
