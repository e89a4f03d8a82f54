import { fileChunks } from "../platform/files/read-chunks.ts";
import type { ReadOptions } from "./options.ts";
import { type BoardsRead, readBoards } from "./read.ts";

/** As `readBoards`, for a file. */
export function readBoardFile(path: string, options: ReadOptions = {}): BoardsRead {
  return readBoards(fileChunks(path), options);
}
