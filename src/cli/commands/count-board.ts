import type { Board } from "../../board/board.ts";
import type { CheckpointOptions } from "../../counting/checkpoint/checkpoint.ts";
import { MAX_COUNT_SIZE } from "../../counting/half-join/pieces.ts";
import type { CountProgress } from "../../counting/progress.ts";
import { chooseResources } from "../../counting/resources.ts";
import { coreCount } from "../../platform/host.ts";
import { type CountReport, countAndReport } from "../../run/count.ts";
import { formatDuration } from "../../support/duration.ts";
import { NQueensError } from "../../support/errors.ts";
import { chosenMethod } from "../flags.ts";
import { jsonLine, writeOutput } from "../output.ts";
import { withProgress } from "../progress.ts";
import { remark } from "../status.ts";
import type { CountFlags } from "./count-flags.ts";

export interface Turn {
  /** Names the board, if it is one of several. */
  label: string | undefined;
  signal: AbortSignal;
}

const LONG_COUNT_SECONDS = 600;

/** A smaller count is over too soon for its number of threads to be worth a word. */
const LEAST_HUNGRY_SIZE = 20;

/** What is said once: that a checkpoint is being resumed, and that the count will be long. */
function notices({ n }: Board, flags: CountFlags): (progress: CountProgress) => string[] {
  let isFirst = true;
  let hasWarned = false;
  return ({ fraction, seconds, secondsLeft }) => {
    const lines: string[] = [];
    if (isFirst && flags.checkpoint && fraction > 0 && fraction < 1) {
      const percent = (Math.floor(fraction * 1000) / 10).toFixed(1);
      lines.push(`Resuming ${flags.checkpoint} at ${percent}%, after ${formatDuration(seconds)}.`);
    }
    isFirst = false;
    if (hasWarned || secondsLeft <= LONG_COUNT_SECONDS) return lines;
    hasWarned = true;
    const canSave = flags.checkpoint === undefined && n <= MAX_COUNT_SIZE;
    const advice = canSave ? " With --checkpoint FILE it can be stopped and resumed." : "";
    return [...lines, `This count is expected to take about ${formatDuration(secondsLeft)}.${advice}`];
  };
}

async function countWithFile(board: Board, path: string, options: CheckpointOptions): Promise<CountReport> {
  const { countWithCheckpoint } = await import("../../counting/checkpoint/checkpoint.ts");
  return countWithCheckpoint(board, path, options).catch((error) => {
    if (!(error instanceof NQueensError) || !["aborted", "timeout"].includes(error.code)) throw error;
    throw new NQueensError(error.code, `${error.message} The same command resumes it from ${path}.`);
  });
}

function asText({ n, count, thirds, part }: CountReport): string {
  return count === null ? `part ${part} of n = ${n}: subtotal ${thirds} thirds (not the total)` : `${count}`;
}

function asJson(
  { n, count, thirds, part, seconds, maximum }: CountReport,
  flags: CountFlags,
  board?: string,
): string {
  const { fundamental = false, dimensions, method } = flags;
  const doubleChecked = Boolean(flags.doubleCheck) && part === null;
  const ofPart = part === null ? {} : { part, thirds };
  return jsonLine({
    board,
    n,
    count,
    ...ofPart,
    fundamental,
    doubleChecked,
    method,
    dimensions,
    maximum,
    seconds,
  });
}

function remarksOn({ part, maximum }: CountReport, flags: CountFlags): string[] {
  if (part !== null) return flags.checkpoint ? [] : ["To add parts up with merge, give each a --checkpoint."];
  if (flags.json) return [];
  if (maximum !== undefined) return [`The most queens that fit: ${maximum}.`];
  return flags.doubleCheck ? ["A second decomposition gives the same total."] : [];
}

function remarkOnThreads({ n }: Board, flags: CountFlags): void {
  if (n < LEAST_HUNGRY_SIZE || n > MAX_COUNT_SIZE || flags.method) return;
  const wanted = flags.threads ?? coreCount();
  const { threads } = chooseResources(n, flags);
  if (threads < wanted)
    remark(`There is memory for ${threads} of ${wanted} threads. A lower --memory allows more.`);
}

export async function countBoard(board: Board, flags: CountFlags, { label, signal }: Turn): Promise<void> {
  const { checkpoint, part, fundamental, doubleCheck, memory, timeout, dimensions } = flags;
  remarkOnThreads(board, flags);
  const options = { threads: flags.threads, part, fundamental, doubleCheck, memory, timeout, signal };
  const noticesOn = notices(board, flags);
  const report = await withProgress(label ?? "Counting", (show) => {
    const onProgress = (progress: CountProgress) => {
      noticesOn(progress).forEach(remark);
      show(progress);
    };
    return checkpoint === undefined
      ? countAndReport(board, { ...options, ...chosenMethod(flags), dimensions, onProgress })
      : countWithFile(board, checkpoint, { ...options, onProgress });
  });
  const prefix = label === undefined ? "" : `${label}: `;
  await writeOutput(flags.json ? asJson(report, flags, label) : `${prefix}${asText(report)}\n`);
  for (const line of remarksOn(report, flags)) remark(prefix + line);
}
