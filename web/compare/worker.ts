import { compare, comparisonCsv, comparisonReport, papers, reproduce } from "nqueens/experiments";
import type { CompareOptions, Comparison, ExperimentProgress, Report } from "nqueens/internal";
import { serve } from "nqueens/work";

/** Drawing takes processor time from the runs that are being timed, so it is not asked for at every row. */
const MILLISECONDS_BETWEEN_REPORTS = 400;

/** What an experiment has to show, so far or in the end. */
export interface Findings {
  progress?: ExperimentProgress;
  report?: Report;
  /** The report of an unfinished comparison, as it must read if no more rows follow. */
  reportIfStopped?: Report;
  csv?: string;
}

type OnFindings = (news: Findings) => void;

const findingsOf = (comparison: Comparison): Findings => ({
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
    ...findingsOf(soFar),
    reportIfStopped: comparisonReport({ ...soFar, interrupted: true }),
  };
}

/** Gathers news and passes it on at intervals, so that none is lost if the worker is then stopped. */
async function reporting(
  onFindings: OnFindings,
  work: (tell: (news: News) => void) => Promise<Findings>,
): Promise<Findings> {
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
      findingsOf(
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
