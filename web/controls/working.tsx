import type { Task } from "../work/use-task.ts";
import { Button } from "./button.tsx";
import { Problem } from "./fields.tsx";

/** A failure that may pass, such as a lost connection. */
export function Retry({ text, onRetry }: { text: string; onRetry(): void }) {
  return (
    <div class="row retry">
      <Problem text={text} />
      <Button label="Try again" onClick={onRetry} />
    </div>
  );
}

/** Says that a task is under way and lets it be stopped, or says why it has no result. */
export function Working({ task, label }: { task: Task<unknown>; label: string }) {
  if (task.state === "failed") return <Problem text={task.error} />;
  if (task.state !== "running" && task.state !== "stopped") return null;
  const isRunning = task.state === "running";
  return (
    <div class="row working">
      <span>{isRunning ? label : "Stopped."}</span>
      <Button label={isRunning ? "Stop" : "Try again"} onClick={isRunning ? task.stop : task.start} />
    </div>
  );
}
