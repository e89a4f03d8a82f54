import { createRandom } from "../../base/support/random.ts";
import { serve } from "../../base/work/serve.ts";
import { createGuide, type Guide } from "./guide.ts";
import { runReplica } from "./replica.ts";

let guide: Guide | undefined;

const api = {
  /** Each replica draws from its own stream of the seed, so it gives the same on any thread. */
  runReplicas(n: number, starters: number, seed: number, first: number, end: number): number[] {
    if (guide?.n !== n) guide = createGuide(n);
    const logEstimates = [];
    for (let replica = first; replica < end; replica++) {
      logEstimates.push(runReplica(guide, starters, createRandom(seed, replica)));
    }
    return logEstimates;
  },
};

export type EstimationApi = typeof api;

serve(api);
