import { type Board, type BoardInput, requireOrdinary } from "../board/board.ts";
import { toAnyBoard } from "../board/rules.ts";
import type { ResumableOptions } from "../counting/count.ts";
import { type CountResult, wholeResult } from "../counting/ledger/totals.ts";
import { countUnderRules } from "../rules/count.ts";
import type { MethodChoice } from "./open-method.ts";

const ORDINARY_OPTIONS = [
  "fundamental",
  "doubleCheck",
  "memory",
  "resume",
  "onSave",
  "dimensions",
  "symmetric",
  "bySquare",
];

/** `countOrdinary` gets a board whose rules turn out to change nothing. */
export async function countWithRules(
  input: BoardInput,
  options: Omit<ResumableOptions, "method"> & MethodChoice,
  countOrdinary: (board: Board) => Promise<CountResult>,
): Promise<CountResult> {
  const board = toAnyBoard(input);
  if (!board.rules) return countOrdinary(board);
  for (const [option, value] of Object.entries(options)) {
    if (value && ORDINARY_OPTIONS.includes(option)) requireOrdinary(board, `\`${option}\``, option);
    if (option === "engine" && value && value !== "cpu") requireOrdinary(board, "The GPU", option);
  }
  if (options.method !== undefined)
    return (await import("./count-by-method.ts")).countByMethod(board, options.method, options);
  const startedAt = performance.now();
  const count = await countUnderRules(board, options);
  return wholeResult(board.n, count, (performance.now() - startedAt) / 1000);
}
