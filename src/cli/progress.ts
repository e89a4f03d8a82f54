import { createRequire } from "node:module";
import type { SingleBar } from "cli-progress";
import type { Progress } from "../internal.ts";
import { formatDuration } from "../text.ts";
import { beforeRemark } from "./status.ts";

/** Work that is watched from afar may not know its times. */
type Report = Pick<Progress, "fraction"> & { seconds?: number; secondsLeft?: number | null };

/** Quick work ends before a bar is worth loading. */
const SECONDS_BEFORE_BAR = 0.2;

function createBar(title: string): SingleBar {
  const { SingleBar, Presets }: typeof import("cli-progress") = createRequire(import.meta.url)(
    "cli-progress",
  );
  const format = `${title} {bar} {percent}%{left}`;
  return new SingleBar(
    { format, barsize: 30, clearOnComplete: true, linewrap: true },
    Presets.shades_classic,
  );
}

/** Runs `work` under a bar on standard error, on terminals only. A `remark` may be made meanwhile. */
export async function withProgress<Result>(
  title: string,
  work: (onProgress: (progress: Report) => void) => Promise<Result>,
): Promise<Result> {
  let bar: SingleBar | undefined;
  const clear = () => bar?.stop();
  beforeRemark.add(clear);
  try {
    return await work(({ fraction, seconds = Infinity, secondsLeft }) => {
      const isQuick = fraction === 1 || seconds + (secondsLeft ?? Infinity) < SECONDS_BEFORE_BAR;
      if (!process.stderr.isTTY || (isQuick && !bar)) return;
      const left = secondsLeft && secondsLeft < Infinity ? `, about ${formatDuration(secondsLeft)} left` : "";
      const fields = { percent: (Math.floor(fraction * 1000) / 10).toFixed(1), left };
      bar ??= createBar(title);
      if (bar.isActive) bar.update(fraction, fields);
      else bar.start(1, fraction, fields);
    });
  } finally {
    beforeRemark.delete(clear);
    clear();
  }
}
