// One sitting of a count: it finishes what a tally lacks, and saves as it goes.
import { type Board, isConstrained } from "../board/board.ts";
import { NQueensError } from "../support/errors.ts";
import { type RunnerOptions, runPieces } from "./engine.ts";
import { PASSES, type Pass, workOfAll } from "./ledger/passes.ts";
import type { Run, Tally } from "./ledger/tally.ts";
import { type CountProgress, ProgressMeter } from "./progress.ts";
import { chooseResources, type ResourceOptions } from "./resources.ts";

export interface PassOptions {
  /** Counts a solution's rotations and reflections once. */
  fundamental?: boolean;
  /** Counts again by another decomposition, and rejects with `self-check` if the totals differ. */
  doubleCheck?: boolean;
}

export interface SittingOptions extends PassOptions, ResourceOptions {
  signal?: AbortSignal;
  onProgress?: (progress: CountProgress) => void;
}

/** Stores the tally. It gets the runs finished since its last call, and never two calls at once. */
export type Save = (runs: Run[]) => unknown;

/** Saves come after a tenth of the time so far, within these bounds, so short sittings make progress too. */
const MILLISECONDS_BETWEEN_SAVES = { least: 100, most: 8000 };

export function passesFor({ fundamental, doubleCheck }: PassOptions): Pass[] {
  return PASSES.filter((pass) => ({ main: true, symmetric: fundamental, check: doubleCheck })[pass]);
}

export function requireSymmetry(board: Board, { fundamental }: PassOptions): void {
  if (!fundamental || !isConstrained(board)) return;
  const why = "a rotation or reflection need not keep its queens, blocked squares and diagonals";
  throw new NQueensError("unsupported", `A constrained board has no fundamental solutions: ${why}.`);
}

/** Saves while `work` runs, and once more however it ends. A failed save stops the work. */
async function whileSaving(
  save: () => unknown,
  work: (failure: AbortSignal) => Promise<void>,
): Promise<void> {
  const { least, most } = MILLISECONDS_BETWEEN_SAVES;
  const startedAt = performance.now();
  const failure = new AbortController();
  let saving = Promise.resolve();
  let timer: ReturnType<typeof setTimeout>;
  const saveNext = () => {
    saving = saving.then(async () => void (await save()));
    saving.catch(() => failure.abort());
    timer = setTimeout(saveNext, Math.min(most, Math.max(least, (performance.now() - startedAt) / 10)));
  };
  timer = setTimeout(saveNext, least);
  try {
    await work(failure.signal);
  } finally {
    clearTimeout(timer);
    await saving;
    await save();
  }
}

/** Joins runs that follow on each other, as the batches of one thread do. */
function appendRun(runs: Run[], run: Run): void {
  const last = runs.at(-1);
  if (last?.pass !== run.pass || last.to !== run.from) runs.push(run);
  else runs[runs.length - 1] = { ...last, to: run.to, thirds: last.thirds.concat(run.thirds) };
}

export async function finishTally(tally: Tally, options: SittingOptions, save?: Save): Promise<void> {
  const { board } = tally;
  const { threads, memory } = chooseResources(board.n, options);
  const passes = passesFor(options).map((pass) => {
    const plan = tally.plan(pass);
    const ranges = tally.missing(pass);
    return { pass, plan, ranges, left: workOfAll(plan, ranges), total: workOfAll(plan, tally.wanted(pass)) };
  });
  const sum = (field: "left" | "total") => passes.reduce((work, pass) => work + pass[field], 0);
  const load = { total: sum("total"), left: sum("left"), threads, earlierSeconds: tally.seconds };
  const meter = new ProgressMeter(load, options.onProgress);
  if (passes.every(({ ranges }) => ranges.length === 0)) return;
  const unsaved: Run[] = [];

  async function countPasses(signal: AbortSignal | undefined): Promise<void> {
    for (const { pass, plan, ranges, left } of passes) {
      const onCounted: RunnerOptions["onCounted"] = (range, thirds) => {
        const run = { pass, ...range, thirds };
        tally.add(run);
        if (save) appendRun(unsaved, run);
        meter.advance(plan.workOf(range));
      };
      await runPieces({ board, pass, memory }, { ranges, work: left, threads, signal, onCounted });
    }
  }

  const noteTime = () => {
    tally.seconds = Math.round(meter.seconds * 1e6) / 1e6;
  };
  if (save) {
    const saveNow = () => {
      noteTime();
      return save(unsaved.splice(0));
    };
    await whileSaving(saveNow, (failure) =>
      countPasses(AbortSignal.any([failure, options.signal ?? failure])),
    );
  } else await countPasses(options.signal).finally(noteTime);
  meter.finish();
}
