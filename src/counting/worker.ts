import { finishNow } from "../base/work/pump.ts";
import { serve } from "../base/work/serve.ts";
import { countBySearch } from "../solvers/completion/count.ts";
import { createSampler, type Sample, type Sampler } from "./sampler.ts";
import { type CountTask, countFor, createSubtotalOf, type SearchTask, type SubtotalOf } from "./task.ts";

function createSubtotalOfSearch({ board, shares }: SearchTask): SubtotalOf {
  return (piece) => finishNow(countBySearch(board, { part: piece, parts: shares }));
}

let task: CountTask;
let memory: number;
let subtotalOf: SubtotalOf | undefined;
let sampler: Sampler | undefined;

const api = {
  begin(givenTask: CountTask, givenMemory: number): void {
    task = givenTask;
    memory = givenMemory;
  },
  async count(pieces: readonly number[], timeout: number): Promise<bigint[]> {
    subtotalOf ??= "shares" in task ? createSubtotalOfSearch(task) : await createSubtotalOf(task, memory);
    return countFor(subtotalOf, pieces, { timeout });
  },
  async sample(seed: number, draw: number): Promise<Sample> {
    sampler ??= await createSampler(task, memory);
    return sampler(seed, draw);
  },
};

export type CountingApi = typeof api;

serve(api);
