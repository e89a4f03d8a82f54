import { requireWhole } from "../../base/support/arguments.ts";
import { limits } from "../../base/support/limits.ts";
import { checkOptions } from "../../base/support/options.ts";
import type { StopOptions } from "../../base/work/deadline.ts";
import { pumpToEnd } from "../../base/work/pump.ts";
import type { BoardInput, Square } from "../../problem/board.ts";
import { distinctSquares } from "../../problem/cell-lists.ts";
import { columnsOf } from "../../problem/problem.ts";
import { DEFAULT_EFFORT } from "../../solvers/deduction/deduction.ts";
import { planExplanation } from "../planner.ts";
import type { Explanation } from "./explanation.ts";

export interface ExplainOptions extends StopOptions {
  /** The player's queens, in the order in which they were played. Unlike the board's own, they may be wrong. */
  placed?: readonly Square[];
  /** The squares that the player has crossed out. */
  crossed?: readonly Square[];
  /** Gives only this many steps. 1 is a hint. */
  steps?: number;
  /** How many steps may be tried. Default 1,000. */
  effort?: number;
  /** The number of the first row and column in the texts. Default 1. */
  base?: number;
}

/** Solves a board as a person would, always by the easiest step that helps, and gives the reason for each. */
export async function explain(input: BoardInput, options: ExplainOptions = {}): Promise<Explanation> {
  checkOptions("explain", options);
  const puzzle = planExplanation(input);
  const most = requireWhole(["The number of steps", "steps"], options.steps ?? Number.MAX_SAFE_INTEGER, 1);
  const effort = requireWhole(["The effort", "effort"], options.effort ?? DEFAULT_EFFORT, 1, limits.effort);
  const base = requireWhole(["The base", "base"], options.base ?? 1, 0, 1);
  const given = new Set(puzzle.queens.map(String));
  // A queen hides a cross beneath her.
  const moves = (["placed", "crossed"] as const).flatMap((name) =>
    distinctSquares(name, options[name], puzzle.n, columnsOf(puzzle))
      .filter((square) => given.size < given.add(String(square)).size)
      .map((square) => ({ square, isQueen: name === "placed" })),
  );
  const { explainPosition } = await import("./explanation.ts");
  return pumpToEnd("The explanation", explainPosition(puzzle, moves, { most, effort, base }), options);
}
