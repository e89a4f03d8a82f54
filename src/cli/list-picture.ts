import { drawBoards } from "../drawing.ts";
import { type Board, limits, NQueensError } from "../index.ts";
import { groupDigits } from "../text.ts";
import type { Chunk } from "./output.ts";

/** Draws a list in one SVG, with the fixed queens apart, unless it is empty. `list` gives it as JSON Lines, up to a limit. */
export async function listPicture(
  board: Board,
  { limit = Number.POSITIVE_INFINITY, base }: { limit?: number; base?: number },
  list: (limit: number) => AsyncIterable<Chunk>,
): Promise<string | undefined> {
  let text = "";
  for await (const chunk of list(Math.min(limit, limits.drawnBoards + 1))) text += Buffer.from(chunk);
  const lines = text.split("\n").slice(0, -1);
  if (lines.length === 0) return undefined;
  if (lines.length > limits.drawnBoards) {
    const most = `One picture holds at most ${groupDigits(limits.drawnBoards)} boards`;
    throw new NQueensError("too-large", `${most}, and this list is longer. Give --limit.`);
  }
  const solutions = lines
    .map((line) => JSON.parse(line))
    .map((read) => (Array.isArray(read) ? { queens: read } : read));
  const labels = solutions.map(
    ({ classSize }, at) => `${at + 1}${classSize ? ` (class of ${classSize})` : ""}`,
  );
  const given = board.queens.length > 0 ? board.queens : undefined;
  return drawBoards(
    solutions.map(({ queens, cells }) => ({ ...board, queens: cells ?? queens })),
    { labels, given, base },
  );
}
