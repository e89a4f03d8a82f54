// Counts what a tally lacks, and saves as it goes.
import { ProgressMeter } from "../../base/work/progress.ts";
import { type CountingOptions, Engine } from "../engine.ts";
import { type PassOptions, passesFor, workOfAll } from "./passes.ts";
import { joinStretches, type Stretch, type Tally, toThirds } from "./tally.ts";

export interface FinishOptions extends PassOptions, CountingOptions {}

/** Stores the tally. It gets the stretches finished since its last call, and never two calls at once. */
export type Save = (stretches: Stretch[]) => unknown;

/** Saves come after a tenth of the time so far, within these bounds, so counts that are often stopped make progress too. */
export const MILLISECONDS_BETWEEN_SAVES = { least: 100, most: 8000 };

/** Saves while `work` runs, and once more however it ends. */
async function whileSaving(
  save: () => unknown,
  onFailure: () => void,
  work: () => Promise<void>,
): Promise<void> {
  const { least, most } = MILLISECONDS_BETWEEN_SAVES;
  const startedAt = performance.now();
  let saving = Promise.resolve();
  const saveNext = () => {
    saving = saving.then(async () => void (await save()));
    saving.catch(onFailure);
    timer = setTimeout(saveNext, Math.min(most, Math.max(least, (performance.now() - startedAt) / 10)));
  };
  let timer = setTimeout(saveNext, least);
  try {
    await work();
  } finally {
    clearTimeout(timer);
    await saving;
    await save();
  }
}

export async function finishTally(
  tally: Tally,
  options: FinishOptions,
  save?: Save,
): Promise<Engine["report"]> {
  // A failed save stops the count.
  const failure = new AbortController();
  const signal = save ? failure.signal : options.signal;
  const engine = new Engine(tally.load, { ...options, signal });
  const passes = passesFor(options).map((pass) => {
    const plan = tally.plan(pass);
    const ranges = tally.missing(pass);
    return { pass, plan, ranges, left: workOfAll(plan, ranges), total: workOfAll(plan, tally.wanted(pass)) };
  });
  const sum = (field: "left" | "total") => passes.reduce((work, pass) => work + pass[field], 0);
  const load = {
    total: sum("total"),
    left: sum("left"),
    expectedPace: engine.expectedPace,
    earlierSeconds: tally.seconds,
  };
  const meter = new ProgressMeter(load, (progress) =>
    options.onProgress?.({ ...progress, ...engine.report }),
  );
  if (passes.every(({ ranges }) => ranges.length === 0)) return engine.report;
  const unsaved: Stretch[] = [];

  async function countPasses(): Promise<void> {
    for (const { pass, plan, ranges, left } of passes) {
      await engine.count(tally.task(pass), ranges, left, (range, solutions) => {
        const stretch = { pass, ...range, thirds: solutions.map(toThirds) };
        tally.add(stretch);
        if (save) unsaved.push(stretch);
        meter.advance(plan.workOf(range));
      });
    }
  }

  const record = () => {
    tally.seconds = Math.round(meter.seconds * 1e6) / 1e6;
    return save?.(joinStretches(unsaved.splice(0)));
  };
  // Safari 16 has no `AbortSignal.any`.
  const passOn = () => failure.abort(options.signal?.reason);
  if (options.signal?.aborted) passOn();
  options.signal?.addEventListener("abort", passOn);
  try {
    await (save ? whileSaving(record, () => failure.abort(), countPasses) : countPasses().finally(record));
  } finally {
    options.signal?.removeEventListener("abort", passOn);
  }
  meter.finish();
  return engine.report;
}
