import { compare, comparisonCsv, comparisonReport, papers, reproduce } from "nqueens/experiments";
import type { CompareOptions, Comparison, ExperimentProgress, Report } from "nqueens/internal";
import { serve } from "nqueens/work";
import type { Result } from "./kept.ts";

/** Drawing takes processor time from the runs that are being timed, so it is not asked for at every row. */
const MILLISECONDS_BETWEEN_REPORTS = 400;

type Files = Omit<Result, "link">;

/** What an experiment has to show, so far or in the end. */
export interface Findings {
  progress?: ExperimentProgress;
  report?: Report;
  /** An unfinished comparison, as it must read if no more rows follow. */
  ifStopped?: Files;
}

type OnFindings = (news: Findings) => void;

const filesOf = (comparison: Comparison): Files => ({
  report: comparisonReport(comparison),
  csv: comparisonCsv(comparison),
});

interface News {
  progress?: ExperimentProgress;
  soFar?: Comparison;
}

function findingsSoFar({ soFar, ...progress }: News): Findings {
  if (!soFar) return progress;
  return {
    ...progress,
    report: comparisonReport(soFar),
    ifStopped: filesOf({ ...soFar, interrupted: true }),
  };
}

/** Gathers news and passes it on at intervals, so that none is lost if the worker is then stopped. */
async function reporting(
  onFindings: OnFindings,
  work: (tell: (news: News) => void) => Promise<Files>,
): Promise<Files> {
  let unsent: News | undefined;
  const timer = setInterval(() => {
    if (unsent) onFindings(findingsSoFar(unsent));
    unsent = undefined;
  }, MILLISECONDS_BETWEEN_REPORTS);
  try {
    return await work((news) => {
      unsent = { ...unsent, ...news };
    });
  } finally {
    clearInterval(timer);
  }
}

const api = {
  papers,

  compare: (options: CompareOptions, onFindings: OnFindings) =>
    reporting(onFindings, async (tell) =>
      filesOf(
        await compare({
          ...options,
          onRow: (_, soFar) => tell({ soFar }),
          onProgress: (progress) => tell({ progress }),
        }),
      ),
    ),

  reproduce: (paper: string, seed: number, onFindings: OnFindings) =>
    reporting(onFindings, async (tell) => {
      const { report } = await reproduce({
        papers: [paper],
        quick: true,
        seed,
        onProgress: (progress) => tell({ progress }),
      });
      return { report };
    }),
};

export type ExperimentApi = typeof api;

serve(api);
