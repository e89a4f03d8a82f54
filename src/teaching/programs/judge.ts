import { finishNow } from "../../base/work/pump.ts";
import type { AnswerKey } from "../verdicts/answer-key.ts";
import { type CheckTextOptions, judgeText } from "../verdicts/check-text.ts";
import type { Answer } from "../verdicts/verdicts.ts";

export interface Judgement extends Answer {
  /** For a wrong answer, more of its faults, and how it was read. */
  details: string[];
}

const MAX_DETAILS = 6;

export function judgeOutput(output: Uint8Array, key: AnswerKey, options: CheckTextOptions): Judgement {
  const { answer, details, notes, boards } = finishNow(judgeText(output, key, options));
  if (!answer) throw new Error("A judgement needs a goal.");
  if (answer.verdict !== "wrong" || boards === 0 || details.length === 0) return { ...answer, details: [] };
  const shown = details.length > MAX_DETAILS ? [...details.slice(0, MAX_DETAILS), "…"] : details;
  return { ...answer, details: [...(details.length > 1 ? shown : []), `Read as ${notes.join("; ")}.`] };
}
