// Loaded only for --checkpoint, so that other counts start without the code for files.
import { type Board, type CheckpointOptions, type CountResult, NQueensError } from "../../../internal.ts";
import { countWithCheckpoint } from "../../../node.ts";

export function countWithFile(board: Board, path: string, options: CheckpointOptions): Promise<CountResult> {
  return countWithCheckpoint(board, path, options).catch((error) => {
    if (!(error instanceof NQueensError) || !["aborted", "timeout"].includes(error.code)) throw error;
    throw new NQueensError(error.code, `${error.message} The same command resumes it from ${path}.`);
  });
}
