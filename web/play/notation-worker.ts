import {
  type Board,
  type FormatName,
  formatBoard,
  formats,
  notations,
  type ReadOptions,
} from "nqueens/internal";
import { serve } from "nqueens/work";
import type { Position } from "./edits.ts";
import { judgeText } from "./judge-text.ts";

const api = {
  formats,

  notations,

  read: async (source: string | Blob, options: ReadOptions, puzzle?: Position) =>
    judgeText(
      typeof source === "string" ? source : new Uint8Array(await source.arrayBuffer()),
      options,
      puzzle,
    ),

  write: (board: Board, format: FormatName) => formatBoard(board, { format }),
};

export type NotationApi = typeof api;

serve(api);
