import { useRef } from "preact/hooks";
import { Button } from "../controls/button.tsx";
import { focusRefusedField, Problem } from "../controls/fields.tsx";
import type { Experiment } from "./use-experiment.ts";

const STATES = { idle: "", running: "Running…", done: "Finished.", stopped: "Stopped early.", failed: "" };

export function RunBar({ experiment: { task, start, isOfShown } }: { experiment: Experiment }) {
  const bar = useRef<HTMLDivElement>(null);
  const isRunning = task.state === "running";
  const progress = task.value?.progress;
  const otherState = isRunning ? "Running, with other settings than these…" : "";
  return (
    <div class="run-bar" ref={bar}>
      <Button
        label={isRunning ? "Stop" : "Run"}
        icon={isRunning ? "close" : "play"}
        isPrimary
        onClick={isRunning ? task.stop : () => focusRefusedField(bar.current?.parentElement) || start()}
      />
      <div>
        <p class="aside">
          <span role="status">{isOfShown ? STATES[task.state] : otherState}</span>{" "}
          {isRunning && progress?.label}
        </p>
        {isRunning && <progress aria-label="Progress" value={progress?.fraction ?? 0} />}
        <Problem text={isOfShown ? task.error : undefined} />
      </div>
    </div>
  );
}
