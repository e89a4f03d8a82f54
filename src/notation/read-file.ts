import { fileChunks } from "../platform/files/read-chunks.ts";
import type { ReadOptions } from "./options.ts";
import { type BoardsRead, collectBoards, readEntries } from "./read.ts";

/** As `readBoards`, for a file. */
export function readBoardFile(path: string, options: ReadOptions = {}): BoardsRead {
  return collectBoards(readEntries(fileChunks(path), options));
}
