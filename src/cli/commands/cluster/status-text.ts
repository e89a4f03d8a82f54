import { type RunStatus, shapeWords } from "../../../internal.ts";
import { counted, formatDuration } from "../../../text.ts";

const LISTED_WORKERS = 20;

/** Rounds down, so that only a finished run shows 100%. A run of years still shows its first hour. */
export function formatShare(fraction: number): string {
  const percent = 100 * fraction;
  return `${percent >= 1 ? Math.floor(percent * 10) / 10 : Number(percent.toPrecision(2))}%`;
}

export function formatRate(sharePerSecond: number): string {
  const periods = { second: 1, minute: 60, hour: 3600 };
  const [name, seconds] = Object.entries(periods).find(([, length]) => sharePerSecond * length >= 0.01) ?? [
    "day",
    86_400,
  ];
  return `${formatShare(sharePerSecond * seconds)} per ${name}`;
}

function describeWorkers({ workers, rate, secondsLeft }: RunStatus): string[] {
  if (workers.length === 0) return ["No workers. Start one with `nqueens cluster work`."];
  const threads = workers.reduce((sum, worker) => sum + worker.threads, 0);
  const pace =
    rate && secondsLeft !== null ? `${formatRate(rate)}, ${formatDuration(secondsLeft)} left` : "no rate yet";
  const listed = workers.slice(0, LISTED_WORKERS);
  return [
    `${counted(workers.length, "worker")}, ${counted(threads, "thread")}: ${pace}`,
    ...listed.map(
      ({ name, threads, jobs }) => `  ${name}: ${counted(threads, "thread")}, ${counted(jobs, "job")} done`,
    ),
    ...(workers.length > listed.length ? [`  and ${workers.length - listed.length} more`] : []),
  ];
}

export function describeStatus(status: RunStatus): string {
  const { n, name, state, reason, count, fraction, seconds, compared } = status;
  if (state === "unreadable") return `n = ${name}: unreadable\n  ${reason}\n`;
  const outcome =
    count === null ? `${formatShare(fraction)} done` : `${count} solution${count === 1n ? "" : "s"}`;
  const details = [
    ...(name === `${n}` ? [] : [`Name: ${name}`]),
    ...(reason ? [reason] : []),
    ...(state === "running" ? describeWorkers(status) : []),
    ...(compared > 0 ? [`${counted(compared, "repeated result")} agreed.`] : []),
  ];
  const headline = `${shapeWords(status)}: ${state}, ${outcome} after ${formatDuration(seconds)}`;
  return `${[headline, ...details].join("\n  ")}\n`;
}
