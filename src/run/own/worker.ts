import { serve } from "../../base/work/serve.ts";
import type { Step } from "../../methods/method.ts";
import type { Board } from "../../problem/board.ts";
import { type DriveOptions, drive, type RunResult } from "../driver.ts";
import { describeMethod } from "../registry.ts";
import { type LoadedMethod, loadMethodHere } from "./load.ts";

/** One turn of a run, with the steps and solutions that fell into it. */
type Turn = IteratorResult<RunResult | undefined, RunResult> & { events: (Step | number[])[] };

let method: LoadedMethod;
let turns: AsyncGenerator<Turn, never>;

async function* record(
  board: Board,
  options: DriveOptions,
  keepsSolutions: boolean,
): AsyncGenerator<Turn, never> {
  const events: Turn["events"] = [];
  const driving = drive(method, board, {
    ...options,
    onStep: options.traced ? (step) => events.push({ ...step }) : undefined,
    onSolution: keepsSolutions ? (queens) => events.push(Array.from(queens)) : undefined,
  });
  try {
    for (;;) yield { ...(await driving.next()), events: events.splice(0) };
  } catch (error) {
    // What came before the fault is sound, and the caller may have a use for it.
    yield { value: undefined, events };
    throw error;
  }
}

const api = {
  async load(name: string, url: string) {
    method = await loadMethodHere(name, url);
    return describeMethod(method);
  },
  begin(board: Board, options: DriveOptions, keepsSolutions: boolean) {
    turns = record(board, options, keepsSolutions);
  },
  advance: async (): Promise<Turn> => (await turns.next()).value,
};

export type OwnWorker = typeof api;

serve(api);
