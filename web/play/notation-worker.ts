import { type Board, type FormatName, formatBoard, formats, type ReadOptions, readBoards } from "nqueens";
import { drawBoard } from "nqueens/drawing";
import { groupDigits } from "nqueens/text";
import { serve } from "nqueens/work";
import { allSquares, distinct, MAX_SHOWN_SIZE, type ShownBoard } from "../board/shown-board.ts";

function shown({ n, queens, blocked, diagonals }: Board): ShownBoard {
  if (n < 1 || n > MAX_SHOWN_SIZE)
    throw new Error(`This board has size ${groupDigits(n)}; Play shows sizes from 1 to ${MAX_SHOWN_SIZE}.`);
  const excluded = allSquares(n).filter(([row, column]) =>
    diagonals.some(({ kind, index }) => index === (kind === "sum" ? row + column : row - column + n - 1)),
  );
  return { n, queens: distinct(queens), blocked: distinct([...blocked, ...excluded]) };
}

const api = {
  formats,

  async read(source: string | Blob, options: ReadOptions) {
    const input = typeof source === "string" ? source : new Uint8Array(await source.arrayBuffer());
    const { boards, notes } = readBoards(input, { purpose: "show", ...options });
    const remarks = [
      notes.length > 0 && `Read as: ${notes.join("; ")}.`,
      boards.length > 1 && `This is the first of ${groupDigits(boards.length)} boards.`,
      boards[0].diagonals.length > 0 && "Excluded diagonals are shown as blocked squares.",
    ];
    return { board: shown(boards[0]), account: remarks.filter(Boolean).join(" ") };
  },

  write: (board: ShownBoard, format: FormatName) => formatBoard(board, { format }),

  draw: (board: ShownBoard, attacks: boolean) => drawBoard(board, { attacks }),
};

export type NotationApi = typeof api;

serve(api);
