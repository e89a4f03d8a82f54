import { counted } from "../../base/support/text.ts";
import { CONSTRAINTS, EMPTY } from "../../problem/board.ts";
import { LineCounts } from "../../problem/line-counts.ts";
import { type Mark, type Method, TICK } from "../method.ts";
import type { Pace } from "../pace.ts";
import type { LocalContext } from "./free-squares.ts";
import { limitOption, restarting, type Try } from "./restarts.ts";

type Options = { restarts: number };

function* gamble({ board: { n }, random, counters, traced, free }: LocalContext<Options>, pace: Pace): Try {
  const queens = free?.board.queens.slice() ?? new Int32Array(n).fill(EMPTY);
  const lines = new LineCounts(n);
  if (traced && (free || counters.restarts > 0))
    yield { type: "board", queens: queens.slice(), note: `Start try ${counters.restarts + 1}.` };
  for (let row = 0; row < n; row++) {
    if (queens[row] !== EMPTY) continue;
    if (pace.isDueAfter(2 * n + 200)) yield TICK;
    const safe: number[] = [];
    for (let column = 0; column < n; column++)
      if (lines.through(row, column) === 0 && (!free || free.allows(row, column))) safe.push(column);
    counters.squaresTested += n;
    if (safe.length === 0) {
      const note = `Row ${row + 1} has no safe square, so this try has failed.`;
      if (traced)
        yield { type: "board", queens, note, marks: [{ kind: "fault", row, column: 0, columns: n }] };
      return undefined;
    }
    const column = safe[random.below(safe.length)];
    queens[row] = column;
    lines.add(row, column);
    counters.placements++;
    if (!traced) continue;
    const note = `Row ${row + 1} has ${counted(safe.length, "safe square")}, and the draw gives column ${column + 1}.`;
    yield {
      type: "place",
      row,
      column,
      note,
      marks: safe.map((column): Mark => ({ kind: "free", row, column })),
    };
  }
  return queens;
}

/** Puts each row's queen on a random safe square. It never takes one back: at a dead end it starts again. */
export const lasVegas: Method<Options> = {
  name: "las-vegas",
  summary: "a random safe square in each row, and a fresh start at a dead end",
  revision: 1,
  maxSize: 10_000,
  can: { constraints: CONSTRAINTS, random: true, trace: true },
  options: { restarts: limitOption("fresh starts before it gives up", { default: 10_000, min: 0 }) },
  run: restarting(gamble),
};
