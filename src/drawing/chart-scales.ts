import type { ScaleOptions } from "@observablehq/plot";
import { type Axis, formatCell } from "../text/report/report.ts";

const MAX_TICKS = 10;

const superscript = (power: number) => String(power).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]);

/** Round values that enclose a range: powers of ten, with their doubles and halves where it is narrow. */
function logTicks(min: number, max: number): number[] {
  const [first, last] = [Math.floor(Math.log10(min)), Math.ceil(Math.log10(max))];
  const multiples = max / min < 200 ? [1, 2, 5] : [1];
  const stride = Math.max(1, Math.ceil((last - first) / MAX_TICKS));
  const ticks: number[] = [];
  for (let power = first - stride; power <= last + stride; power += stride)
    ticks.push(...multiples.map((multiple) => Number(`${multiple}e${power}`)));
  // A value just past a tick is not worth another whole step.
  const margin = max / min < 2 ? 1.01 : 1 / 1.2;
  return ticks.slice(
    ticks.findLastIndex((tick) => tick <= min / margin),
    ticks.findIndex((tick) => tick >= max * margin) + 1,
  );
}

function logScale({ format }: Axis, min: number, max: number): ScaleOptions {
  const ticks = logTicks(min, max);
  const inPowers =
    format === "number" && max > 1e5 && ticks.every((tick) => tick >= 1 && /^10*$/.test(`${tick}`));
  const power = (tick: number) => (tick <= 10 ? `${tick}` : `10${superscript(Math.round(Math.log10(tick)))}`);
  return {
    type: "log",
    domain: [Math.min(min, ticks[0]), Math.max(max, ...ticks)],
    ticks,
    tickFormat: (tick: number) => (inPowers ? power(tick) : formatCell(tick, format)),
  };
}

/** Plot's options for an axis that must hold these values. */
export function scaleOf(axis: Axis, values: readonly number[], { fromZero = false } = {}): ScaleOptions {
  const distinct = [...new Set(values)].sort((a, b) => a - b);
  const [min, max] = [distinct[0] ?? 1, distinct.at(-1) ?? 1];
  if (axis.log) return logScale(axis, min, max);
  const tickFormat = (tick: number) => formatCell(tick, axis.format);
  if (axis.format === "percent") return { domain: [0, 1], ticks: 5, tickFormat };
  const domain = [fromZero ? 0 : min, max || 1];
  const step = distinct[1] - distinct[0];
  const isLadder = distinct.length <= 16 && distinct.every((value, at) => value === min + at * step);
  if (!fromZero && isLadder) return { domain, ticks: distinct, tickFormat };
  // Sizes are whole, so a short range must get no ticks between them.
  if (!distinct.every(Number.isInteger) || max - domain[0] > 16) return { domain, nice: true, tickFormat };
  const ticks = Array.from({ length: domain[1] - domain[0] + 1 }, (_, at) => domain[0] + at);
  return { domain, ticks, tickFormat };
}
