import { type Board, type BoardInput, toBoard } from "../board/board.ts";
import { closedSquares, type SquareTest } from "../board/constraints.ts";
import { LineCounts } from "../board/line-counts.ts";
import type { Step } from "../methods/method.ts";
import { NQueensError } from "../support/errors.ts";
import { groupDigits } from "../support/text.ts";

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
  readonly #lines: LineCounts;
  readonly #isClosed: SquareTest;
  readonly #fixedColumns: Map<number, number>;
  readonly #limits: { depth: number; maxNodes: number };
  #kept = 1;

  constructor(board: Board, limits: { depth: number; maxNodes: number }) {
    this.#limits = limits;
    this.#lines = new LineCounts(board.n);
    this.#isClosed = closedSquares(board);
    this.#fixedColumns = new Map(board.queens);
    const rows = new Set<number>();
    for (const [row, column] of board.queens) {
      this.root.safe &&= !rows.has(row) && this.#isSafe(row, column);
      rows.add(row);
      this.#lines.add(row, column);
    }
    this.nodes.safe = Number(this.root.safe);
  }

  addStep(step: Step): void {
    if (step.type === "board" || step.type === "move") return;
    const { type, row, column } = step;
    if (this.#fixedColumns.get(row) === column) return;
    if (type === "place") {
      this.#path.push(this.#generate(row, column, this.#isSafe(row, column)));
      this.#lines.add(row, column);
    } else if (type === "remove") {
      const latest = this.#path.pop()?.square;
      if (latest?.[0] !== row || latest[1] !== column) {
        const why = `it took back (${row + 1},${column + 1}), which is not its latest queen`;
        throw new NQueensError("invalid-input", `The method's steps form no tree: ${why}.`);
      }
      this.#lines.remove(row, column);
    } else if (this.#lines.columns[column] === 0) {
      // As in the textbooks' permutation tree, a column that is already taken makes no node.
      this.#generate(row, column, false);
    }
  }

  addSolution(): void {
    for (const node of this.#path) node.solutions++;
  }

  #isSafe(row: number, column: number): boolean {
    return this.#lines.through(row, column) === 0 && !this.#isClosed(row, column);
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
  const builder = new TreeBuilder(toBoard(board, 1), { depth: Infinity, maxNodes: Infinity });
  for (const step of steps) {
    if (step.type === "solution") builder.addSolution();
    else if ("row" in step) builder.addStep(step);
  }
  return builder.root;
}
