import { proxy } from "comlink";
import { useRef } from "preact/hooks";
import { formatLink } from "../link/link.ts";
import type { CompareSettings } from "../link/settings.ts";
import { specOf } from "../link/values.ts";
import { experimentPool } from "../work/pools.ts";
import { useTask } from "../work/use-task.ts";
import { keepResult, recallResult } from "./kept.ts";
import type { Findings } from "./worker.ts";

export const linkOf = (settings: CompareSettings) => formatLink({ view: "compare", settings });

export function optionsOf({ methods, sizes, goal, runs, seed, timeout }: CompareSettings) {
  return { methods: methods.map(specOf), sizes, goal, runs, seed, timeout };
}

/** Reports all the news so far each time that more arrives, and keeps what a stop or a reload would leave. */
async function run(settings: CompareSettings, signal: AbortSignal, onFindings: (findings: Findings) => void) {
  const { paper, seed } = settings;
  const link = linkOf(settings);
  let soFar: Findings = {};
  let isOver = false;
  const onNews = proxy((news: Findings) => {
    // News has a channel of its own, and so can arrive after the result.
    if (isOver || signal.aborted) return;
    if (news.reportIfStopped) keepResult(paper, { link, report: news.reportIfStopped, csv: news.csv });
    soFar = { ...soFar, ...news };
    onFindings(soFar);
  });
  const findings = await experimentPool.call(
    (api) => (paper ? api.reproduce(paper, seed, onNews) : api.compare(optionsOf(settings), onNews)),
    { signal },
  );
  isOver = true;
  if (findings.report) keepResult(paper, { link, report: findings.report, csv: findings.csv });
  return findings;
}

/** One experiment at a time, since two would disturb each other's times. It goes on while the form changes. */
export function useExperiment(shown: CompareSettings) {
  const started = useRef(shown);
  const task = useTask<Findings>((signal, report) => run(started.current, signal, report), [], false);
  const isRunning = task.state === "running";

  function start(): void {
    started.current = shown;
    task.start();
  }

  function resultOf(paper: string) {
    const { report, csv } = task.value ?? {};
    const isLive = isRunning && paper === started.current.paper;
    return isLive && report ? { link: linkOf(started.current), report, csv } : recallResult(paper);
  }

  return {
    task,
    start,
    resultOf,
    started: started.current,
    isOfShown: linkOf(started.current) === linkOf(shown),
  };
}

export type Experiment = ReturnType<typeof useExperiment>;
