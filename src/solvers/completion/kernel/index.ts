// The exact solver's kernel. ../search.ts drives it, and search.ts is the place to start reading.

export { INPUT } from "./frame";
export { IS_LEFT, TUNING } from "./remains";
export { handOverNode, PREFIX, resume, start } from "./search";
export { STORED } from "./solutions";
export { totals } from "./totals";
