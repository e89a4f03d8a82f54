import { countBySearch } from "../completion/count.ts";
import { finishNow } from "../work/pump.ts";
import { serve } from "../work/serve.ts";
import { createSampler, type Sample, type Sampler } from "./sampler.ts";
import { type CountTask, countFor, createPieceCounter, type PieceCounter, type SearchTask } from "./task.ts";

function createSearchCounter({ board, shares }: SearchTask): PieceCounter {
  return (piece) => finishNow(countBySearch(board, { part: piece, parts: shares }));
}

let task: CountTask;
let memory: number;
let counter: PieceCounter | undefined;
let sampler: Sampler | undefined;

const api = {
  begin(givenTask: CountTask, givenMemory: number): void {
    task = givenTask;
    memory = givenMemory;
  },
  count(pieces: readonly number[], timeout: number): Promise<bigint[]> {
    counter ??= "pass" in task ? createPieceCounter(task, memory) : createSearchCounter(task);
    return countFor(counter, pieces, { timeout });
  },
  sample(seed: number, draw: number): Sample {
    sampler ??= createSampler(task, memory);
    return sampler(seed, draw);
  },
};

export type CountingApi = typeof api;

serve(api);
