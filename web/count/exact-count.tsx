import type { Progress } from "nqueens/internal";
import { formatDuration, groupDigits } from "nqueens/text";
import { useState } from "preact/hooks";
import { Button } from "../controls/button.tsx";
import { Problem, Segments } from "../controls/fields.tsx";
import { StorageRemark } from "../controls/storage-remark.tsx";
import { useTask } from "../work/use-task.ts";
import {
  ENGINES,
  type EngineChoice,
  EngineRates,
  type EngineWork,
  InsecureRemark,
  useHasGpu,
} from "./engines.tsx";
import {
  type Finished,
  isAnyUnstored,
  keepFinished,
  keepPaused,
  recallFinished,
  recallPaused,
} from "./kept.ts";

/** Up to this size a count takes a fraction of a second, and starts unasked. */
const MAX_INSTANT_SIZE = 15;

function ProgressLine({
  progress: { fraction, seconds, secondsLeft },
  isRunning,
}: {
  progress: Progress;
  isRunning: boolean;
}) {
  return (
    <div>
      <p class="total">{(Math.floor(fraction * 1000) / 10).toFixed(1)}%</p>
      <progress aria-label="Progress" value={fraction} />
      <p>
        {isRunning ? "Counting" : "Paused"}: {formatDuration(seconds)} so far
        {Number.isFinite(secondsLeft) && `, about ${formatDuration(secondsLeft)} left`}.
      </p>
    </div>
  );
}

function Total({ n, total, seconds }: Finished & { n: number }) {
  const how =
    n > MAX_INSTANT_SIZE && seconds ? `counted exactly in ${formatDuration(seconds)}` : "counted exactly";
  const digits = groupDigits(total);
  return (
    <>
      <p class="total" style={{ "--characters": digits.length }}>
        {digits}
      </p>
      <p>
        {total === 1n ? "solution" : "solutions"}, {n === 0 ? "by convention" : how}.
      </p>
    </>
  );
}

export function ExactCount({ n }: { n: number }) {
  const isInstant = n <= MAX_INSTANT_SIZE;
  // Fetches the kernel while the visitor reads the page.
  useTask(() => import("./library.ts"), []);
  const hasGpu = useHasGpu();
  const [engine, setEngine] = useState<EngineChoice>("cpu");
  const task = useTask<{ progress: Progress; work?: EngineWork; notice?: string; finished?: Finished }>(
    async (signal, report) => {
      const { count } = await import("./library.ts");
      const paused = recallPaused(n);
      let progress = paused?.progress ?? { fraction: 0, seconds: 0, secondsLeft: Infinity };
      let work: EngineWork | undefined;
      let notice: string | undefined;
      const total = await count(n, {
        signal,
        engine: hasGpu && !isInstant ? engine : undefined,
        resume: paused?.saved,
        onNotice(text) {
          notice = text;
          report({ progress, work, notice });
        },
        onProgress({ engines, ...latest }) {
          progress = latest;
          work = engines && { engines, seconds: latest.seconds - (paused?.saved.seconds ?? 0) };
          report({ progress, work, notice });
        },
        onSave: isInstant ? undefined : (saved) => keepPaused(n, { saved, progress }),
      });
      const finished = { total, seconds: progress.seconds };
      keepPaused(n, undefined);
      if (!isInstant) keepFinished(n, finished);
      return { progress, work, notice, finished };
    },
    [n],
    isInstant,
  );
  const isRunning = task.state === "running";
  const finished = task.value?.finished ?? recallFinished(n);
  const progress = task.state === "done" ? undefined : (task.value?.progress ?? recallPaused(n)?.progress);

  function startAgain(): void {
    const lost = formatDuration(progress?.seconds ?? 0);
    if (!confirm(`Start again? The paused count and its ${lost} of work will be erased.`)) return;
    keepPaused(n, undefined);
    task.start();
  }

  const isOpen = !(isInstant && (isRunning || finished));
  const isFinished = finished && !progress && !isRunning;
  return (
    <div class="exact">
      <div role="status">{finished && <Total n={n} {...finished} />}</div>
      {isOpen && (
        <div class="stack">
          {progress && <ProgressLine progress={progress} isRunning={isRunning} />}
          {!progress && !finished && (
            <div>
              <p class="total unknown">?</p>
              <p>solutions, not counted yet.</p>
            </div>
          )}
          {task.value?.work && <EngineRates {...task.value.work} />}
          {task.value?.notice && <p>{task.value.notice}</p>}
          {hasGpu && !isRunning && (
            <Segments label="Count on" choices={ENGINES} value={engine} onChange={setEngine} />
          )}
          {!isRunning && <InsecureRemark />}
          {isAnyUnstored(n) && <StorageRemark what="count" />}
          <Problem text={task.error} />
          <div class="row">
            <Button
              label={isRunning ? "Pause" : progress ? "Resume" : finished ? "Count again" : "Count exactly"}
              icon={isRunning ? "pause" : "play"}
              isPrimary={!isFinished}
              usesFields={!isRunning}
              onClick={isRunning ? task.stop : task.start}
            />
            {progress && !isRunning && <Button label="Start again" usesFields onClick={startAgain} />}
          </div>
        </div>
      )}
    </div>
  );
}
