import { askedOnce, experimentPool } from "../work/pools.ts";

export const knownPapers = askedOnce(() => experimentPool.call((api) => api.papers()));
