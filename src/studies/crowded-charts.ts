// A chart can tell about eight lines apart. With more entrants it names the best, and a second chart ranks them all.

import type { Chart, Series } from "../text/report/report.ts";
import type { ComparedMethod, Comparison } from "./comparison.ts";
import { isTypical } from "./growth.ts";
import { rowsOf, spreadPoint } from "./rows.ts";

type Results = Pick<Comparison, "methods" | "rows">;

const CROWD = 10;
const NAMED = { all: 8, methods: 4 };

/** By the boards on which most runs succeeded, and then by the time on those. */
function ranked({ methods, rows }: Results): ComparedMethod[] {
  const scored = methods.map((method) => {
    const answered = rowsOf(rows, method).filter(isTypical);
    const seconds = answered.reduce((sum, row) => sum + (row.successful.seconds?.median ?? 0), 0);
    return { method, answered: answered.length, seconds };
  });
  return scored.sort((a, b) => b.answered - a.answered || a.seconds - b.seconds).map(({ method }) => method);
}

/** Leaves a few methods in colour, as the programs' yardsticks, and the best of the rest. */
export function thinned(series: Series[], results: Results): Series[] {
  if (series.length <= CROWD) return series;
  const best = ranked(results);
  const yardsticks = best.filter(({ startUp }) => startUp === undefined).slice(0, NAMED.methods);
  const named = [...new Set([...yardsticks, ...best])].slice(0, NAMED.all).map(({ label }) => label);
  return series.map((one) =>
    named.includes(one.label) ? { ...one, look: named.indexOf(one.label) } : { ...one, faint: true },
  );
}

/** Every entrant's time at the largest size that at least half of them answered. */
export function rankingChart({ methods, rows }: Results): Chart[] {
  const sizes = [...new Set(rows.map(({ n }) => n))];
  if (methods.length <= CROWD || sizes.length === 0) return [];
  const isCommon = (size: number) =>
    2 * rows.filter((row) => row.n === size && isTypical(row)).length >= methods.length;
  const n = sizes.findLast(isCommon) ?? sizes[0];
  const series = rows
    .filter((row) => row.n === n)
    .map((row): Series => ({ label: row.method, look: 0, points: spreadPoint(row, "seconds") }));
  const timeOf = ({ points }: Series) => points[0]?.y ?? Number.MAX_VALUE;
  return [
    {
      type: "chart",
      name: "ranking",
      title: `All entrants by their time, n = ${n}`,
      caption:
        "Medians, with bars between the quartiles. An entrant without data had no success at this size.",
      x: null,
      y: { label: "Time", format: "seconds", log: true },
      series: series.sort((a, b) => timeOf(a) - timeOf(b)),
    },
  ];
}
