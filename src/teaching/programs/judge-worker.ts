import { serve } from "../../base/work/serve.ts";
import type { Board } from "../../problem/board.ts";
import { AnswerKey } from "../verdicts/answer-key.ts";
import type { CheckTextOptions } from "../verdicts/check-text.ts";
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
