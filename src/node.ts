import type { ReadOptions } from "./notation/options.ts";
import { type BoardsRead, readBoards } from "./notation/read.ts";
import { fileChunks } from "./platform/files/read-chunks.ts";

export { countWithCheckpoint, writeCheckpoint } from "./counting/checkpoint/checkpoint.ts";
export { isCheckpoint } from "./counting/checkpoint/lines.ts";
export { merge } from "./counting/ledger/merge.ts";
export { type AnswerPair, pairByName } from "./grading/pair-by-name.ts";
export { makeFolder, requireWritable } from "./platform/files/destinations.ts";
export { fileChunks } from "./platform/files/read-chunks.ts";
export { writeAtomically } from "./platform/files/write-atomically.ts";
export { compare } from "./programs/compare.ts";
export { feedbackPages } from "./programs/feedback.ts";
export { type GradedProgram, type GradeResult, type Grades, grade } from "./programs/grade.ts";
export { markSheet, markSheetCsv } from "./programs/mark-sheet.ts";
export { readRoster } from "./programs/roster/roster.ts";
export { rosterCsv } from "./programs/roster/roster-csv.ts";

/** As `readBoards`, for a file. */
export function readBoardFile(path: string, options: ReadOptions = {}): BoardsRead {
  return readBoards(fileChunks(path), options);
}
