import type { Board } from "../board/board.ts";
import { AnswerKey } from "../grading/answer-key.ts";
import type { CheckTextOptions } from "../grading/check-text.ts";
import { serve } from "../work/serve.ts";
import { judgeOutput } from "./judge.ts";

const keys = new Map<number, AnswerKey>();

const api = {
  /** `id` stands for the board, so that it is solved or counted once. */
  judge(output: Uint8Array, id: number, board: Board, options: CheckTextOptions) {
    const key = keys.get(id) ?? new AnswerKey(board);
    keys.set(id, key);
    return judgeOutput(output, key, options);
  },
};

export type JudgeWorker = typeof api;

serve(api);
