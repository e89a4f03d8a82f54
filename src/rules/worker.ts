import type { Board } from "../board/board.ts";
import { finishNow } from "../work/pump.ts";
import { serve } from "../work/serve.ts";
import { Counter } from "./counter.ts";
import type { Piece } from "./pieces.ts";
import type { OpenProblem } from "./problem.ts";

let counter: Counter;

const api = {
  begin(board: Board, problem: OpenProblem): void {
    counter = new Counter(board, problem);
  },
  count: (piece: Piece): bigint => finishNow(counter.count(piece)),
};

export type RulesApi = typeof api;

serve(api);
