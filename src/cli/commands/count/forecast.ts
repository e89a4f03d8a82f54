import { type Board, type Forecast, type ForecastInterval, forecast } from "../../../internal.ts";
import { counted, formatDuration, formatMemory, groupDigits } from "../../../text.ts";
import { constraintsField, jsonLine } from "../../output.ts";
import { withProgress } from "../../progress.ts";
import { remark } from "../../status.ts";
import { type CountFlags, counterOf, type Turn } from "./flags.ts";

function formatCount(value: number): string {
  return value < 1e6 ? groupDigits(Math.round(value)) : value.toExponential(3).replace("e+", "e");
}

function withInterval({ estimate, low, high }: ForecastInterval, format: (value: number) => string): string {
  return `about ${format(estimate)} (95%: ${format(low)} to ${format(high)})`;
}

function linesOf(result: Forecast): string[] {
  const { n, part, counter, kind, threads, time, memory, solutions, samples, seed, seconds } = result;
  const engines = (result.engines ?? [{ name: "cpu" }]).map(({ name }) =>
    name === "gpu" ? "the GPU" : counted(threads, "thread"),
  );
  const on = `on ${engines.join(" and ")}${part ? `, for part ${part}` : ""}`;
  const isSampled = kind === "sampled";
  const basis = isSampled
    ? `from ${groupDigits(samples)} samples in ${formatDuration(seconds)} (--seed ${seed})`
    : "which was quick enough to count in full";
  return [
    `Forecast for n = ${n} by ${counter}, ${basis}`,
    `Time:      ${isSampled ? withInterval(time, formatDuration) : formatDuration(time.estimate)} ${on}`,
    `Memory:    ${formatMemory(memory.low)} to ${formatMemory(memory.high)}`,
    `Solutions: ${isSampled ? withInterval(solutions, formatCount) : groupDigits(solutions.estimate)}`,
  ];
}

export async function* forecastBoard(
  board: Board,
  flags: CountFlags,
  { label, signal, writer }: Turn,
): AsyncGenerator<string> {
  const { engine, threads, memory, seconds, samples, seed, part, doubleCheck } = flags;
  const result = await withProgress(label ?? "Sampling", (onProgress) =>
    forecast(board, {
      method: counterOf(flags),
      engine,
      onNotice: engine && remark,
      threads,
      memory,
      seconds,
      samples,
      seed,
      part,
      doubleCheck,
      signal,
      onProgress,
    }),
  );
  if (writer.format === "json")
    return yield jsonLine({ board: label, count: null, ...result, ...constraintsField(board) });
  const lines = linesOf(result);
  yield label === undefined ? `${lines.join("\n")}\n` : `${label}: ${lines.join("; ").replace(/ +/g, " ")}\n`;
}
