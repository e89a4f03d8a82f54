// The host never calls these. Exporting a function keeps the compiler from inlining it into its one
// caller, where V8 would optimise its loop later and give it fewer registers.

export { addBlocks, countHolders, formBlocks } from "./blocks";
export { countKeys, placeMasks, placeProbes, sortMasks, sortProbes } from "./buckets";
export { rankLines } from "./contention";
export { listHalf, pair } from "./halves";
export { keepMatching, mapNarrow, mapWide } from "./mapping";
export { extendWork } from "./memory";
export { transpose } from "./planes";
export { makePlacements } from "./quadrants";
export { scanBlock } from "./scan";
export { buildTable } from "./tables";
