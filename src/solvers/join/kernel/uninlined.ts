// The host never calls these. Exporting a function keeps the compiler from inlining it into its one
// caller, where V8 would optimise its loop later and give it fewer registers.

export { addBlocks, countHolders, formBlocks } from "./blocks";
export { countKeys, layOutLanes, layOutProbes } from "./buckets";
export { rankLines } from "./layout";
export { extendWork } from "./memory";
export { transpose } from "./planes";
export { buildTable } from "./tables";
