import {
  checkEach,
  type FormatName,
  formatBoard,
  formats,
  notations,
  type ReadOptions,
} from "nqueens/internal";
import { serve } from "nqueens/work";
import type { ShownBoard } from "../board/shown-board.ts";
import type { Position } from "./edits.ts";
import { judgeText } from "./judge-text.ts";

const api = {
  formats,

  notations,

  read: async (source: string | Blob, options: ReadOptions, puzzle: Position) =>
    judgeText(
      typeof source === "string" ? source : new Uint8Array(await source.arrayBuffer()),
      options,
      puzzle,
    ),

  /** Names two queens who attack each other, and how, in the words of `nqueens check`. */
  firstAttack({ n, queens, rules }: ShownBoard): string {
    const [entry] = checkEach(formatBoard({ n, queens, rules }, { format: "json" }));
    return `The queens at ${entry
      .lines()
      .find((line) => line.includes(") and ("))
      ?.trim()}.`;
  },

  write: (board: ShownBoard, format: FormatName) => formatBoard(board, { format }),
};

export type NotationApi = typeof api;

serve(api);
