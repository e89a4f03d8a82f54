import { Button } from "../controls/button.tsx";
import { Problem } from "../controls/fields.tsx";
import type { Experiment } from "./use-experiment.ts";

interface RunBarProps {
  /** Only if it concerns the form above the bar. */
  experiment: Experiment | undefined;
  status: string;
  /** The settings that the form shows, as a link. An error holds only for those that caused it. */
  shownLink: string;
  /** Without it, the experiment cannot start now. */
  onRun: (() => void) | undefined;
}

export function RunBar({ experiment, status, shownLink, onRun }: RunBarProps) {
  const running = experiment?.isRunning ? experiment.task : undefined;
  const progress = running?.value?.progress;
  return (
    <div class="run-bar">
      <Button
        label={running ? "Stop" : "Run"}
        icon={running ? "close" : "play"}
        isPrimary
        isOff={!running && !onRun}
        usesFields={!running}
        onClick={() => (running?.stop ?? onRun)?.()}
      />
      <div>
        <p class="aside">
          <span role="status">{status}</span> {progress?.label}
        </p>
        {running && <progress aria-label="Progress" value={progress?.fraction ?? 0} />}
        {experiment?.link === shownLink && <Problem text={experiment.task.error} />}
      </div>
    </div>
  );
}
