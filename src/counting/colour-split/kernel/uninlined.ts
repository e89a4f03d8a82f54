// The host never calls these: see ../../join/kernel/uninlined.ts.

export * from "../../join/kernel/uninlined";
export { emptyQueue } from "./carries";
export { findDrafts, moveDrafts } from "./drafts";
export { addRow, addTails, fillDirectory, listSets } from "./lists";
export { planStops } from "./stops";
export { scanWithFour, scanWithNone, scanWithThree, scanWithTwo } from "./scan";
export { sortLanes, sortProbes } from "./sort";
export { addStrips, turnTallies } from "./tallies";
