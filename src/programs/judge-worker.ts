// Output is judged off the main thread, which must stay free to time the programs that are running.
import type { Board } from "../board/board.ts";
import { AnswerKey } from "../grading/answer-key.ts";
import { type CheckTextOptions, judgeText } from "../grading/check-text.ts";
import type { Answer } from "../grading/verdicts.ts";
import { finishNow } from "../work/pump.ts";
import { serve } from "../work/serve.ts";

export interface Judgement extends Answer {
  /** For a wrong answer, more of its faults, and how it was read. */
  details: string[];
}

const MAX_DETAILS = 6;

const keys = new Map<number, AnswerKey>();

const api = {
  /** `id` stands for the board, so that it is solved or counted once. */
  judge(output: Uint8Array, id: number, board: Board, options: CheckTextOptions): Judgement {
    const key = keys.get(id) ?? new AnswerKey(board);
    keys.set(id, key);
    const { answer, details, notes, boards } = finishNow(judgeText(output, key, options));
    if (!answer) throw new Error("A judgement needs a goal.");
    if (answer.verdict !== "wrong" || boards === 0) return { ...answer, details: [] };
    const faults = details.filter((line) => !line.startsWith("Every two"));
    const shown = faults.length > MAX_DETAILS ? [...faults.slice(0, MAX_DETAILS), "…"] : faults;
    return { ...answer, details: [...(faults.length > 1 ? shown : []), `Read as ${notes.join("; ")}.`] };
  },
};

export type JudgeWorker = typeof api;

serve(api);
