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

/** A page that is served by plain HTTP cannot even ask whether there is a GPU. */
export function InsecureRemark() {
  if (isSecureContext) return null;
  return (
    <p>To count on a GPU, open this page by HTTPS or on localhost. Browsers offer none by plain HTTP.</p>
  );
}

function rateOf(pieces: number, seconds: number): string {
  const rate = pieces / seconds;
  return rate < 10 ? String(Number(rate.toPrecision(2))) : groupDigits(Math.round(rate));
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
