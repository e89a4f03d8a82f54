import {
  type Board,
  type CountReport,
  countAndReport,
  countPart,
  limits,
  type Progress,
} from "../../../internal.ts";
import { counted, formatDuration } from "../../../text.ts";
import { chosenMethod } from "../../flags.ts";
import { withProgress } from "../../progress.ts";
import { remark } from "../../status.ts";
import { type CountFlags, countingOptions, type Turn } from "./flags.ts";

const LONG_COUNT_SECONDS = 600;

/** What is said once: that a checkpoint is being resumed, and that the count will be long. */
function notices(
  { n, rules }: Board,
  { checkpoint, symmetric, bySquare }: CountFlags,
): (progress: Progress) => void {
  let isFirst = true;
  let hasWarned = false;
  return ({ fraction, seconds, secondsLeft }) => {
    if (isFirst && checkpoint && fraction > 0 && fraction < 1) {
      const percent = (Math.floor(fraction * 1000) / 10).toFixed(1);
      remark(`Resuming ${checkpoint} at ${percent}%, after ${formatDuration(seconds)}.`);
    }
    isFirst = false;
    if (hasWarned || secondsLeft <= LONG_COUNT_SECONDS || secondsLeft === Infinity) return;
    hasWarned = true;
    const canSave = checkpoint === undefined && !symmetric && !bySquare && (rules || n <= limits.countSize);
    const advice = canSave ? " With --checkpoint FILE it can be stopped and resumed." : "";
    remark(`This count is expected to take about ${formatDuration(secondsLeft)}.${advice}`);
  };
}

function remarksOn(
  { count, part, maximum }: CountReport,
  flags: CountFlags,
  { label, writer }: Turn,
): string[] {
  if (part !== null) return flags.checkpoint ? [] : ["To add parts up with merge, give each a --checkpoint."];
  if (writer.format === "json") return [];
  if (flags.bySquare && label === undefined) return [`The board has ${counted(count ?? 0, "solution")}.`];
  if (maximum !== undefined) return [`The most queens that fit: ${maximum}.`];
  return flags.doubleCheck ? ["A second decomposition gives the same total."] : [];
}

export async function* countBoard(board: Board, flags: CountFlags, turn: Turn): AsyncGenerator<string> {
  const { label, writer } = turn;
  const { checkpoint, part, fundamental, timeout, dimensions, symmetric, bySquare } = flags;
  const remarkOnProgress = notices(board, flags);
  const report = await withProgress(label ?? "Counting", async (show) => {
    const onProgress = (progress: Progress) => {
      remarkOnProgress(progress);
      show(progress);
    };
    const options = { ...countingOptions(flags, turn), fundamental, timeout, onProgress, onNotice: remark };
    if (checkpoint !== undefined) {
      const { countWithFile } = await import("./checkpoint.ts");
      return countWithFile(board, checkpoint, { ...options, part });
    }
    if (part !== undefined) return countPart(board, part, options);
    return countAndReport(board, { ...options, ...chosenMethod(flags), dimensions, symmetric, bySquare });
  });
  const prefix = label === undefined ? "" : `${label}: `;
  yield writer.write(report, board, label);
  for (const line of remarksOn(report, flags, turn)) remark(prefix + line);
}
