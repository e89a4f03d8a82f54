import {
  type Board,
  type CountReport,
  countAndReport,
  countPart,
  limits,
  type Progress,
} from "../../../index.ts";
import { formatDuration } from "../../../text.ts";
import { chosenMethod } from "../../flags.ts";
import { jsonLine, writeOutput } from "../../output.ts";
import { withProgress } from "../../progress.ts";
import { remark } from "../../status.ts";
import type { CountFlags, Turn } from "./flags.ts";

const LONG_COUNT_SECONDS = 600;

/** What is said once: that a checkpoint is being resumed, and that the count will be long. */
function notices({ n }: Board, { checkpoint }: CountFlags): (progress: Progress) => void {
  let isFirst = true;
  let hasWarned = false;
  return ({ fraction, seconds, secondsLeft }) => {
    if (isFirst && checkpoint && fraction > 0 && fraction < 1) {
      const percent = (Math.floor(fraction * 1000) / 10).toFixed(1);
      remark(`Resuming ${checkpoint} at ${percent}%, after ${formatDuration(seconds)}.`);
    }
    isFirst = false;
    if (hasWarned || secondsLeft <= LONG_COUNT_SECONDS) return;
    hasWarned = true;
    const canSave = checkpoint === undefined && n <= limits.countSize;
    const advice = canSave ? " With --checkpoint FILE it can be stopped and resumed." : "";
    remark(`This count is expected to take about ${formatDuration(secondsLeft)}.${advice}`);
  };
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

export async function countBoard(board: Board, flags: CountFlags, { label, signal }: Turn): Promise<void> {
  const { checkpoint, part, fundamental, doubleCheck, threads, memory, timeout, dimensions } = flags;
  const remarkOnProgress = notices(board, flags);
  const report = await withProgress(label ?? "Counting", async (show) => {
    const onProgress = (progress: Progress) => {
      remarkOnProgress(progress);
      show(progress);
    };
    const options = {
      fundamental,
      doubleCheck,
      threads,
      memory,
      timeout,
      signal,
      onProgress,
      onNotice: remark,
    };
    if (checkpoint !== undefined) {
      const { countWithFile } = await import("./checkpoint.ts");
      return countWithFile(board, checkpoint, { ...options, part });
    }
    if (part !== undefined) return countPart(board, part, options);
    return countAndReport(board, { ...options, ...chosenMethod(flags), dimensions });
  });
  const prefix = label === undefined ? "" : `${label}: `;
  await writeOutput(flags.json ? asJson(report, flags, label) : `${prefix}${asText(report)}\n`);
  for (const line of remarksOn(report, flags)) remark(prefix + line);
}
