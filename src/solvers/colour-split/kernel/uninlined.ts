// The host never calls these: see ../../join/kernel/uninlined.ts.

export * from "../../join/kernel/uninlined";
export { emptyQueue } from "./carries";
export { fetchDrafts, findDrafts, moveDrafts } from "./drafts";
export { addRow, addTails, fillDirectory, listSets } from "./lists";
export { scanWithFour, scanWithNone, scanWithThree, scanWithTwo } from "./scan";
export { sortLanes, sortProbes } from "./sort";
export { planStops } from "./stops";
export { addStrips, turnTallies } from "./tallies";
