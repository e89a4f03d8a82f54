import { type Board, constraintsOf } from "../../problem/board.ts";
import type { CounterName } from "../../solvers/counter.ts";
import type { Pass } from "./passes.ts";

const PASS_FLAGS = { main: [], symmetric: ["--fundamental"], check: ["--double-check"] };

/** A board with lists of squares may have come from a file, so the user fills it in. */
function boardArguments(board: Board): string[] {
  const { names, columns, place, walls, regions } = board.rules ?? {};
  if (walls || regions || constraintsOf(board).length > 0) return ["BOARD"];
  return [
    columns ? `${board.n}x${columns}` : `${board.n}`,
    ...(names ? [`--rules ${names}`] : []),
    ...(place === undefined ? [] : [`--place ${place}`]),
  ];
}

/** The command that counts what a merge lacks. It names the counter, since a new count may choose another. */
export function countCommand(
  board: Board,
  counter: CounterName,
  passes: Pass[],
  part: string | null,
): string {
  const flags = [...new Set(passes)].flatMap((pass) => PASS_FLAGS[pass]).concat(part ? `--part ${part}` : []);
  return ["nqueens count", ...boardArguments(board), `--method ${counter}`, ...flags].join(" ");
}
