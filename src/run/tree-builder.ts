import { NQueensError } from "../base/support/errors.ts";
import { groupDigits } from "../base/support/text.ts";
import type { Step } from "../methods/method.ts";
import type { Board, BoardInput } from "../problem/board.ts";
import { toAnyBoard } from "../problem/board.ts";
import { closedSquares, type SquareTest } from "../problem/constraints.ts";
import { type Lines, linesOf, sharedLine } from "../problem/lines.ts";
import { problemOf } from "../problem/problem.ts";
import { numberOfSquare } from "../problem/rules.ts";

/** A board that the search generated: its parent's, with one more queen. */
export interface TreeNode {
  /** Where that queen stands. Null at the root, which is the given board with its fixed queens. */
  square: [row: number, column: number] | null;
  /** No queen attacks another, or stands on a closed square. */
  safe: boolean;
  /** The solutions at or below this node. Above 0, the node lies on a solution's path. */
  solutions: number;
  /** The nodes below this one that the depth limit left out. */
  hidden: number;
  children: TreeNode[];
}

/** A kept node takes some 200 bytes. */
const MAX_KEPT_NODES = 2_000_000;

const newNode = (square: TreeNode["square"], safe: boolean): TreeNode => ({
  square,
  safe,
  solutions: 0,
  hidden: 0,
  children: [],
});

/** Grows a state-space tree from a method's steps. It judges safety itself, so all methods count alike. */
export class TreeBuilder {
  readonly root = newNode(null, true);
  readonly nodes = { generated: 1, safe: 1 };
  /** From the root to the board as it now stands. */
  readonly #path = [this.root];
  readonly #board: Board;
  readonly #lines: Lines;
  /** The numbers of the standing queens' squares, the fixed ones first. */
  readonly #queens: number[] = [];
  readonly #isClosed: SquareTest;
  readonly #limits: { depth: number; maxNodes: number };
  #kept = 1;

  constructor(board: Board, limits: { depth: number; maxNodes: number }) {
    this.#limits = limits;
    this.#board = board;
    this.#lines = linesOf(problemOf(board));
    this.#isClosed = closedSquares(board);
    for (const [row, column] of board.queens) {
      this.root.safe &&= this.#isSafe(row, column);
      this.#queens.push(numberOfSquare(board, [row, column]));
    }
    this.nodes.safe = Number(this.root.safe);
  }

  addStep(step: Step): void {
    if (step.type === "board" || step.type === "move") return;
    const { type, row, column } = step;
    const square = numberOfSquare(this.#board, [row, column]);
    const at = this.#queens.indexOf(square);
    if (at >= 0 && at < this.#board.queens.length) return;
    const columns = this.#lines.families[1];
    if (type === "place") {
      this.#path.push(this.#generate(row, column, this.#isSafe(row, column)));
      this.#queens.push(square);
    } else if (type === "remove") {
      const latest = this.#path.pop()?.square;
      if (latest?.[0] !== row || latest[1] !== column) {
        const why = `it took back (${row + 1},${column + 1}), which is not its latest queen`;
        throw new NQueensError("invalid-input", `The method's steps form no tree: ${why}.`);
      }
      this.#queens.pop();
    } else if (!this.#queens.some((queen) => columns.lineOf[queen] === columns.lineOf[square])) {
      // As in the textbooks' permutation tree, a column that is already taken makes no node.
      this.#generate(row, column, false);
    }
  }

  addSolution(): void {
    for (const node of this.#path) node.solutions++;
  }

  #isSafe(row: number, column: number): boolean {
    const square = numberOfSquare(this.#board, [row, column]);
    return (
      !this.#isClosed(row, column) && !this.#queens.some((queen) => sharedLine(this.#lines, queen, square))
    );
  }

  #generate(row: number, column: number, isSquareSafe: boolean): TreeNode {
    const [path, nodes, limits] = [this.#path, this.nodes, this.#limits];
    if (++nodes.generated > limits.maxNodes) {
      const ways =
        "Take a smaller board, stop at the first solution (`first`), or raise the limit (`maxNodes`)";
      throw new NQueensError(
        "too-large",
        `The tree has more than ${groupDigits(limits.maxNodes)} nodes. ${ways}.`,
        { option: "maxNodes" },
      );
    }
    const parent = path[path.length - 1];
    const node = newNode([row, column], parent.safe && isSquareSafe);
    if (node.safe) nodes.safe++;
    if (path.length <= limits.depth) this.#keep(node, parent);
    else path[limits.depth].hidden++;
    return node;
  }

  #keep(node: TreeNode, parent: TreeNode): void {
    if (++this.#kept > MAX_KEPT_NODES) {
      const limit = `At most ${groupDigits(MAX_KEPT_NODES)} nodes can be kept`;
      throw new NQueensError("too-large", `${limit}. Limit the tree's depth; the rest is still counted.`, {
        option: "depth",
      });
    }
    parent.children.push(node);
  }
}

/** The tree that these steps walk, such as the events of a `trace`. They may end at any point. */
export function treeOfSteps(
  board: BoardInput,
  steps: Iterable<Step | { type: "solution" | "tick" | "end" }>,
): TreeNode {
  const builder = new TreeBuilder(toAnyBoard(board, 1), { depth: Infinity, maxNodes: Infinity });
  for (const step of steps) {
    if (step.type === "solution") builder.addSolution();
    else if ("row" in step) builder.addStep(step);
  }
  return builder.root;
}
