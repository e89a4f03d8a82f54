import { fileChunks } from "./base/platform/files/read-chunks.ts";
import type { ReadOptions } from "./text/notation/options.ts";
import { type BoardsRead, readBoards } from "./text/notation/read.ts";

export { makeFolder, requireWritable } from "./base/platform/files/destinations.ts";
export { fileChunks } from "./base/platform/files/read-chunks.ts";
export { writeAtomically } from "./base/platform/files/write-atomically.ts";
export { countWithCheckpoint, writeCheckpoint } from "./counting/checkpoint/checkpoint.ts";
export { isCheckpoint } from "./counting/checkpoint/lines.ts";
export { merge } from "./counting/ledger/merge.ts";
export { compare } from "./teaching/programs/compare.ts";
export { feedbackPages } from "./teaching/programs/feedback.ts";
export { type GradedProgram, type GradeResult, type Grades, grade } from "./teaching/programs/grade.ts";
export { markSheet, markSheetCsv } from "./teaching/programs/mark-sheet.ts";
export { readRoster } from "./teaching/programs/roster/roster.ts";
export { rosterCsv } from "./teaching/programs/roster/roster-csv.ts";
export { type AnswerPair, pairByName } from "./teaching/verdicts/pair-by-name.ts";

/** As `readBoards`, for a file. */
export function readBoardFile(path: string, options: ReadOptions = {}): BoardsRead {
  return readBoards(fileChunks(path), options);
}
