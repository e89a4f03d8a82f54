import type { ScaleOptions } from "@observablehq/plot";
import { type Axis, formatCell } from "../text/report/report.ts";

const MAX_TICKS = 10;
/** No font is measured under Node, so text is given this generous width per character. */
export const CHARACTER_WIDTH = 7;
const LABEL_GAP = 6;

export interface ScaleRoom {
  fromZero?: boolean;
  /** The pixels along an axis whose labels stand side by side. */
  length?: number;
}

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

function roomyScale(axis: Axis, values: readonly number[], fromZero: boolean): ScaleOptions {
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

/** Plot's options for an axis that must hold these values. It has no more ticks than their labels have room for. */
export function scaleOf(axis: Axis, values: readonly number[], { fromZero = false, length }: ScaleRoom = {}) {
  const scale = roomyScale(axis, values, fromZero);
  if (length === undefined) return scale;
  const { ticks, domain = [], tickFormat } = scale;
  const [from, to] = domain as number[];
  const widthOf = (tick: number) => (tickFormat as (tick: number) => string)(tick).length * CHARACTER_WIDTH;
  if (!Array.isArray(ticks)) {
    // Plot takes a number as a wish, and may give half as many again.
    const room = length / (1.6 * (Math.max(widthOf(to), widthOf(to / 3)) + LABEL_GAP));
    return { ...scale, ticks: Math.max(1, Math.min(Number(ticks ?? length / 70), room)) };
  }
  const along = axis.log ? Math.log : Number;
  const placeOf = (tick: number) => (length * (along(tick) - along(from))) / (along(to) - along(from));
  const isClear = (tick: number, at: number, all: number[]) =>
    at === 0 ||
    placeOf(tick) - placeOf(all[at - 1]) >= (widthOf(tick) + widthOf(all[at - 1])) / 2 + LABEL_GAP;
  for (let stride = 1; ; stride++) {
    const kept = (ticks as number[]).filter((_, at) => at % stride === 0);
    if (kept.every(isClear)) return { ...scale, ticks: kept };
  }
}
