// The host never calls these: see ../../join/kernel/uninlined.ts.

export * from "../../join/kernel/uninlined";
export { listHalf, pair } from "./halves";
export { keepMatching, mapNarrow, mapWide } from "./mapping";
export { makePlacements } from "./quadrants";
export { scanBlock } from "./scan";
export { placeLanes, placeProbes } from "./sort";
