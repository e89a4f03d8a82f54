import type { Report } from "nqueens/drawing";
import {
  type CompareOptions,
  type Comparison,
  compare,
  comparisonCsv,
  comparisonReport,
  type ExperimentProgress,
  papers,
  reproduce,
} from "nqueens/experiments";
import { serve } from "nqueens/work";

/** Drawing takes processor time from the runs that are being timed, so it is not asked for at every row. */
const MILLISECONDS_BETWEEN_REPORTS = 400;

/** What an experiment has to show, so far or in the end. */
export interface Findings {
  progress?: ExperimentProgress;
  report?: Report;
  csv?: string;
}

type OnFindings = (news: Findings) => void;

const findingsOf = (comparison: Comparison): Findings => ({
  report: comparisonReport(comparison),
  csv: comparisonCsv(comparison),
});

/** Gathers news and passes it on at intervals, so that none is lost if the worker is then stopped. */
async function reporting(
  onFindings: OnFindings,
  work: (tell: OnFindings) => Promise<Findings>,
): Promise<Findings> {
  let unsent: Findings | undefined;
  const timer = setInterval(() => {
    if (unsent) onFindings(unsent);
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
          onRow: (_, soFar) => tell(findingsOf(soFar)),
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
