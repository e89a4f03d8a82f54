// Beyond the published counts, only sampling can tell whether a total is believable.
import { type Board, isConstrained } from "../../problem/board.ts";
import { publishedCount } from "../../problem/published.ts";
import type { EngineOptions } from "../engine.ts";

export interface EstimateCheck {
  /** The number of solutions by sampling, with its 95% interval. */
  estimate: number;
  low: number;
  high: number;
  /** The total over the estimate. */
  ratio: number;
  /** False if the total lies outside twice that interval, as a true one does less than once in 10,000 times. */
  agrees: boolean;
}

/** These give about ±2%, in under two seconds of one core. */
const SAMPLES = 50_000;

const percent = (share: number) => `${Number((100 * Math.abs(share)).toPrecision(2))}%`;

function describe({ estimate, high, ratio, agrees }: EstimateCheck): string {
  const distance =
    ratio < 2 ? `${percent(ratio - 1)} ${ratio < 1 ? "below" : "above"}` : `${ratio.toPrecision(2)} times`;
  const sampled = `${estimate.toExponential(3).replace("e+", "e")} (95%: ±${percent(high / estimate - 1)})`;
  const comparison = `The total is ${distance} an independent estimate by sampling, ${sampled}`;
  return agrees
    ? `${comparison}, so they agree.`
    : `Warning: do not trust this count. ${comparison}, so they disagree.`;
}

/** Says how the number of all solutions agrees with an estimate, on an empty board that has no published count. */
export async function compareWithEstimate(
  board: Board,
  total: bigint,
  { seed, threads, signal, onNotice }: EngineOptions & { seed?: number },
): Promise<EstimateCheck | null> {
  if (isConstrained(board) || publishedCount(board) !== undefined) return null;
  const { estimate: sample } = await import("../../solvers/estimation/estimate.ts");
  const found = await sample(board.n, { samples: SAMPLES, seed, threads, signal });
  const [estimate, low, high] = [found.log10, found.low, found.high].map((log) => 10 ** (log as number));
  const agrees = Math.abs(Number(total) - estimate) <= high - low;
  const check = { estimate, low, high, ratio: Number(total) / estimate, agrees };
  const command = `nqueens estimate ${board.n} --samples ${SAMPLES} --seed ${found.seed}`;
  onNotice?.(`${describe(check)} \`${command}\` repeats the estimate.`);
  return check;
}
