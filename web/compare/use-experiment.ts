import { proxy } from "comlink";
import { useRef } from "preact/hooks";
import { formatLink } from "../link/link.ts";
import type { CompareSettings } from "../link/settings.ts";
import { specOf } from "../link/values.ts";
import { experimentPool } from "../work/pools.ts";
import { useTask } from "../work/use-task.ts";
import { keepResult, UNFINISHED } from "./kept.ts";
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
    if (news.ifStopped) keepResult(UNFINISHED, { link, ...news.ifStopped });
    soFar = { ...soFar, ...news };
    onFindings(soFar);
  });
  const findings = await experimentPool.call(
    (api) => (paper ? api.reproduce(paper, seed, onNews) : api.compare(optionsOf(settings), onNews)),
    { signal },
  );
  isOver = true;
  if (!paper) keepResult(UNFINISHED, undefined);
  keepResult(paper, { link, ...findings });
  return findings;
}

/** A run of the settings that it was started with. It goes on while the form changes. */
export function useExperiment() {
  const started = useRef<CompareSettings>(undefined);
  const task = useTask<Findings>(
    (signal, report) => run(started.current as CompareSettings, signal, report),
    [],
    false,
  );

  function start(settings: CompareSettings): void {
    started.current = settings;
    task.start();
  }

  return {
    task,
    start,
    link: started.current && linkOf(started.current),
    isRunning: task.state === "running",
  };
}

export type Experiment = ReturnType<typeof useExperiment>;
