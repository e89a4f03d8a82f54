import { requireWhole } from "../base/support/arguments.ts";
import { limits } from "../base/support/limits.ts";
import { checkOptions } from "../base/support/options.ts";
import type { Counters, Outcome, Reason } from "../methods/method.ts";
import type { Board, BoardInput } from "../problem/board.ts";
import { toAnyBoard } from "../problem/board.ts";
import { wantedOf } from "../problem/problem.ts";
import { requireCapability } from "./fit.ts";
import { type RunOptions, runMethod } from "./open-method.ts";
import { TreeBuilder, type TreeNode } from "./tree-builder.ts";

export type { TreeNode };

const DEFAULT_MAX_NODES = 200_000;

export interface TreeOptions extends Pick<RunOptions, "method" | "options" | "seed" | "signal" | "timeout"> {
  /** Stop the search at its first solution. */
  first?: boolean;
  /** Keep only this many levels below the root. The rest is still searched and counted. */
  depth?: number;
  /** Refuse a tree with more generated nodes than this. Default 200,000. */
  maxNodes?: number;
}

export interface Tree {
  n: number;
  board: Board;
  method: string;
  /** Null for a method that uses no randomness. */
  seed: number | null;
  outcome: Outcome;
  reason: Reason | null;
  /** Both include the root. */
  nodes: { generated: number; safe: number };
  solutions: number;
  counters: Counters;
  root: TreeNode;
}

/** The state-space tree that a method walks; by default, plain backtracking's. */
export async function tree(input: BoardInput, settings: TreeOptions = {}): Promise<Tree> {
  checkOptions("tree", settings);
  const board = toAnyBoard(input, 1, limits.treeSize);
  const { method: name = "backtracking", maxNodes = DEFAULT_MAX_NODES, depth = wantedOf(board) } = settings;
  const builder = new TreeBuilder(board, {
    depth: requireWhole(["The depth", "depth"], depth, 0),
    maxNodes: requireWhole(["The node limit", "maxNodes"], maxNodes, 1, limits.treeNodes),
  });
  const { method, seed, outcome, reason, solutions, counters } = await runMethod(board, {
    method: name,
    options: settings.options,
    seed: settings.seed,
    signal: settings.signal,
    timeout: settings.timeout,
    traced: true,
    onLoaded: (facts) => void requireCapability(facts, "give a tree", (can) => can.tree),
    goal: settings.first ? "one" : "all",
    onStep: (step) => builder.addStep(step),
    onSolution: () => builder.addSolution(),
  });
  const { nodes, root } = builder;
  return { n: board.n, board, method, seed, outcome, reason, nodes, solutions, counters, root };
}
