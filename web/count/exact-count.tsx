import type { CountProgress } from "nqueens";
import { formatDuration, groupDigits } from "nqueens/text";
import { Button } from "../controls/button.tsx";
import { Problem } from "../controls/fields.tsx";
import { useTask } from "../work/use-task.ts";
import { keepPaused, recallPaused } from "./paused.ts";

/** Up to this size a count takes a fraction of a second, and starts unasked. */
const MAX_INSTANT_SIZE = 15;

function Progress({
  progress: { fraction, seconds, secondsLeft },
  isRunning,
}: {
  progress: CountProgress;
  isRunning: boolean;
}) {
  return (
    <div>
      <p class="total">{(Math.floor(fraction * 1000) / 10).toFixed(1)}%</p>
      <progress aria-label="Progress" value={fraction} />
      <p>
        {isRunning ? "Counting" : "Paused"}: {formatDuration(seconds)} so far, about{" "}
        {formatDuration(secondsLeft)} left.
      </p>
    </div>
  );
}

function Total({ n, total, seconds }: { n: number; total: bigint; seconds: number | undefined }) {
  const how =
    n > MAX_INSTANT_SIZE && seconds ? `counted exactly in ${formatDuration(seconds)}` : "counted exactly";
  return (
    <>
      <p class="total">{groupDigits(total)}</p>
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
  const task = useTask<{ progress: CountProgress; total?: bigint }>(
    async (signal, report) => {
      const { count } = await import("./library.ts");
      const paused = recallPaused(n);
      let progress = paused?.progress ?? { fraction: 0, seconds: 0, secondsLeft: 0 };
      const total = await count(n, {
        signal,
        resume: paused?.saved,
        onProgress(latest) {
          progress = latest;
          report({ progress });
        },
        onSave: isInstant ? undefined : (saved) => keepPaused(n, { saved, progress }),
      });
      keepPaused(n, undefined);
      return { progress, total };
    },
    [n],
    isInstant,
  );
  const isRunning = task.state === "running";
  const total = task.value?.total;
  const progress = task.value?.progress ?? recallPaused(n)?.progress;

  function startAgain(): void {
    keepPaused(n, undefined);
    task.start();
  }

  const isOpen = total === undefined && !(isInstant && isRunning);
  return (
    <div>
      <div role="status">
        {total !== undefined && <Total n={n} total={total} seconds={progress?.seconds} />}
      </div>
      {isOpen && (
        <div class="stack">
          {progress ? <Progress progress={progress} isRunning={isRunning} /> : <p class="total unknown">?</p>}
          <Problem text={task.error} />
          <div class="row">
            <Button
              label={isRunning ? "Pause" : progress ? "Resume" : "Count exactly"}
              icon={isRunning ? "pause" : "play"}
              isPrimary
              onClick={isRunning ? task.stop : task.start}
            />
            {progress && !isRunning && <Button label="Start again" onClick={startAgain} />}
          </div>
        </div>
      )}
    </div>
  );
}
