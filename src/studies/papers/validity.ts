import { pumpToEnd } from "../../base/work/pump.ts";
import { toBoard } from "../../problem/board.ts";
import { isSolution } from "../../problem/check.ts";
import type { Lab } from "../lab.ts";
import { range } from "./paper.ts";

/** The sizes on which a construction is checked. */
export const checkedSizes = (lab: Lab) => range(4, lab.byEffort({ quick: 1000, default: 5000, full: 5000 }));

/** How many of these sizes a construction solves. */
export function countValid(
  lab: Lab,
  sizes: readonly number[],
  build: (n: number) => ArrayLike<number>,
  progress: number,
): Promise<number> {
  function* checkEach() {
    let valid = 0;
    for (const n of sizes) {
      if (isSolution(toBoard(n), build(n))) valid++;
      yield n;
    }
    return valid;
  }
  const onBreak = (n: number) => lab.step(progress, `checking n = ${n}`);
  return pumpToEnd("The check", checkEach(), { signal: lab.signal, onBreak });
}

/** The residues modulo 12 of a class of sizes, for people. */
export function formatResidues(sizes: readonly number[]): string {
  return [...new Set(sizes.map((n) => n % 12))].sort((a, b) => a - b).join(", ");
}
