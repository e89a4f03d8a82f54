import {
  type Board,
  constraintsField,
  type Forecast,
  type ForecastInterval,
  forecast,
  shapeWords,
} from "../../../internal.ts";
import { counted, formatDuration, formatMemory, groupDigits } from "../../../text.ts";
import { jsonLine } from "../../output.ts";
import { withProgress } from "../../progress.ts";
import { remark } from "../../status.ts";
import { type CountFlags, countingOptions, type Turn } from "./flags.ts";

function formatCount(value: number): string {
  return value < 1e6 ? groupDigits(Math.round(value)) : value.toExponential(3).replace("e+", "e");
}

function withInterval({ estimate, low, high }: ForecastInterval, format: (value: number) => string): string {
  return `about ${format(estimate)} (95%: ${format(low)} to ${format(high)})`;
}

/** In the unit that computing centres grant. */
function formatCoreHours(seconds: number): string {
  const hours = Number((seconds / 3600).toPrecision(seconds < 360_000 ? 2 : 3));
  return hours < 1000 ? `${hours}` : groupDigits(hours);
}

/** What it takes to plan a count on other machines. */
function* planningLines(
  { kind, time, coreSeconds, parts, files }: Forecast,
  hours?: number,
): Generator<string> {
  if (coreSeconds && kind === "sampled")
    yield `Work:      ${withInterval(coreSeconds, formatCoreHours)} core-hours`;
  if (files)
    yield `Files:     about ${formatMemory(files.checkpoints)} of checkpoints, and ${formatMemory(files.csv)} as CSV`;
  if (parts)
    yield `Parts:     ${parts}, of about ${formatDuration(time.estimate / parts)} each, to end within ${hours} h`;
}

function linesOf(result: Forecast, hours?: number): string[] {
  const { part, counter, kind, threads, time, memory, solutions, samples, seed, seconds } = result;
  const engines = (result.engines ?? [{ name: "cpu" }]).map(({ name }) =>
    name === "gpu" ? "the GPU" : counted(threads, "thread"),
  );
  const on = `on ${engines.join(" and ")}${part ? `, for part ${part}` : ""}`;
  const isSampled = kind === "sampled";
  const basis = isSampled
    ? `from ${groupDigits(samples)} samples in ${formatDuration(seconds)} (--seed ${seed})`
    : "which was quick enough to count in full";
  return [
    `Forecast for ${shapeWords(result)} by ${counter}, ${basis}`,
    `Time:      ${isSampled ? withInterval(time, formatDuration) : formatDuration(time.estimate)} ${on}`,
    `Memory:    ${formatMemory(memory.low)} to ${formatMemory(memory.high)}`,
    `Solutions: ${isSampled ? withInterval(solutions, formatCount) : groupDigits(solutions.estimate)}`,
    ...planningLines(result, hours),
  ];
}

export async function* forecastBoard(board: Board, flags: CountFlags, turn: Turn): AsyncGenerator<string> {
  const { label, writer } = turn;
  const { engine, seconds, samples, seed, part, hours } = flags;
  const options = {
    ...countingOptions(flags, turn),
    seconds,
    samples,
    seed,
    part,
    hours,
    onNotice: engine && remark,
  };
  const result = await withProgress(label ?? "Sampling", (onProgress) =>
    forecast(board, { ...options, onProgress }),
  );
  if (writer.format === "json")
    return yield jsonLine({ board: label, count: null, ...result, ...constraintsField(board) });
  const lines = linesOf(result, hours);
  yield label === undefined ? `${lines.join("\n")}\n` : `${label}: ${lines.join("; ").replace(/ +/g, " ")}\n`;
}
