// The bundler finds each worker's script by this exact form. None is fetched before its first call.
import { Pool } from "nqueens/work";
import type { ExperimentApi } from "../compare/worker.ts";
import type { SolutionApi } from "../count/worker.ts";
import type { NotationApi } from "../play/notation-worker.ts";
import type { PlayApi } from "../play/worker.ts";
import type { WatchApi } from "../watch/worker.ts";

export const playPool = new Pool<PlayApi>(
  () => new Worker(new URL("../play/worker.ts", import.meta.url), { type: "module" }),
);
export const notationPool = new Pool<NotationApi>(
  () => new Worker(new URL("../play/notation-worker.ts", import.meta.url), { type: "module" }),
);
export const watchPool = new Pool<WatchApi>(
  () => new Worker(new URL("../watch/worker.ts", import.meta.url), { type: "module" }),
);
export const experimentPool = new Pool<ExperimentApi>(
  () => new Worker(new URL("../compare/worker.ts", import.meta.url), { type: "module" }),
);
export const solutionPool = new Pool<SolutionApi>(
  () => new Worker(new URL("../count/worker.ts", import.meta.url), { type: "module" }),
);

/** For an answer that never changes. After a failure it asks again. */
function askedOnce<Answer>(ask: () => Promise<Answer>): () => Promise<Answer> {
  let answer: Promise<Answer> | undefined;
  return () => {
    answer ??= ask().catch((error) => {
      answer = undefined;
      throw error;
    });
    return answer;
  };
}

// These lists come from workers, so that the page need not load the code behind them.
export const knownMethods = askedOnce(() => watchPool.call((api) => api.methods()));
export const knownPapers = askedOnce(() => experimentPool.call((api) => api.papers()));
export const knownFormats = askedOnce(() => notationPool.call((api) => api.formats()));
export const knownNotations = askedOnce(() => notationPool.call((api) => api.notations()));
