import { proxy } from "comlink";
import { experimentPool } from "../work/pools.ts";
import type { ExperimentApi, Findings } from "./worker.ts";

type OnFindings = (findings: Findings) => void;

/** Work for `useTask`, which reports all the news so far each time that more arrives. */
export function experiment(
  request: (api: Pick<ExperimentApi, "compare" | "reproduce">, onNews: OnFindings) => Promise<Findings>,
) {
  return async (signal: AbortSignal, report: OnFindings): Promise<Findings> => {
    let soFar: Findings = {};
    let isOver = false;
    const onNews: OnFindings = (news) => {
      soFar = { ...soFar, ...news };
      // News has a channel of its own, and so can arrive after the result.
      if (!isOver) report(soFar);
    };
    const findings = await experimentPool.call((api) => request(api, proxy(onNews)), { signal });
    isOver = true;
    return findings;
  };
}
