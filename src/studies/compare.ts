import { describeMachine } from "../base/platform/machine.ts";
import { hasCode } from "../base/support/errors.ts";
import { progressReporter } from "./clock.ts";
import {
  COMPARISON_FORMAT,
  COMPARISON_VERSION,
  type ComparedMethod,
  type Comparison,
  type ComparisonRow,
} from "./comparison.ts";
import type { Entrant } from "./entrant.ts";
import { fitGrowth } from "./growth.ts";
import { MethodUnderTest } from "./method-under-test.ts";
import { notesOf } from "./notes.ts";
import { rowsOf, summarise } from "./rows.ts";
import { type CompareOptions, type CompareSettings, settingsOf } from "./settings.ts";

type Setup = Pick<Comparison, "goal" | "runs" | "seed" | "timeout" | "threads" | "machine">;

export function assemble(
  { goal, runs, seed, timeout, threads, machine }: Setup,
  methods: ComparedMethod[],
  rows: ComparisonRow[],
  interrupted: boolean,
): Comparison {
  return {
    format: COMPARISON_FORMAT,
    version: COMPARISON_VERSION,
    ...{ goal, runs, seed, timeout, threads, machine, methods },
    rows: [...rows],
    fits: fitGrowth(methods, rows),
    notes: notesOf(methods, rows),
    interrupted,
  };
}

/** One slow seed in twenty is no reason to give a method up; a median that is a timeout is. */
function dropReason(earlier: ComparisonRow[], timeout: number): string | null {
  const last = earlier.find(
    ({ board, runs, outcomes }) => board === null && runs > 0 && 2 * outcomes.timeout >= runs,
  );
  return last ? `it timed out at n = ${last.n}, after ${timeout} s, so its larger sizes were dropped.` : null;
}

/** Runs each method on each size or board with the same seeds, in workers, and sums the runs up. */
export async function compare(options: CompareOptions): Promise<Comparison> {
  const settings = settingsOf(options);
  const entrants = settings.labels.map((label) => new MethodUnderTest(label, settings, options.signal));
  return compareEntrants(entrants, settings, options);
}

/** There is one entrant for each label of the settings. */
export async function compareEntrants(
  entrants: Entrant[],
  settings: CompareSettings,
  options: Pick<CompareOptions, "keepGoing" | "onRow" | "onProgress">,
): Promise<Comparison> {
  const { labels, boards, goal, runs, timeout } = settings;
  const setup = { ...settings, machine: describeMachine() };
  const report = progressReporter(options.onProgress);
  const methods: ComparedMethod[] = [];
  const rows: ComparisonRow[] = [];
  const soFar = (interrupted = false) => assemble(setup, methods, rows, interrupted);
  try {
    for (const entrant of entrants) methods.push(await entrant.load());
    // Board by board, so that a drift in the machine's speed, or a stop, meets all methods alike.
    for (const { name, board } of boards) {
      for (const [at, method] of methods.entries()) {
        const dropped = options.keepGoing ? null : dropReason(rowsOf(rows, method), timeout);
        const skipped = dropped ?? entrants[at].misfit(board);
        const label = `${method.label}, ${name ?? `n = ${board.n}`}`;
        const onTrial = (finished: number) =>
          report((rows.length + finished / runs) / (boards.length * labels.length), label);
        onTrial(0);
        const trials = skipped === null ? await entrants[at].runTrials({ name, board }, onTrial) : [];
        const row = summarise(method, goal, { n: board.n, board: name, rules: board.rules, skipped, trials });
        rows.push(row);
        options.onRow?.(row, soFar());
      }
    }
    return soFar();
  } catch (error) {
    if (hasCode(error, "aborted")) return soFar(true);
    throw error;
  } finally {
    for (const entrant of entrants) entrant.stop();
  }
}
