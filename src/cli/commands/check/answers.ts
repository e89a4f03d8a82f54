import { dirname, resolve, sep } from "node:path";
import { type Board, NQueensError, type TextVerdict } from "../../../internal.ts";
import { pairByName } from "../../../node.ts";
import { filesIn, isFolder } from "../../input-files.ts";

/** A file to judge, or a verdict that needs no reading. */
export type Answer = { path: string; board: Board | undefined } | { path: string; verdict: TextVerdict };

function verdictWithoutBoards(status: "incomplete" | "unreadable", why: string): TextVerdict {
  const counts = { valid: 0, incomplete: 0, invalid: 0, unreadable: 0, [status]: 1 };
  const errors = status === "unreadable" ? [new NQueensError("invalid-input", why)] : [];
  const empty = { boards: 0, sizes: [], attackingPairs: 0, faults: [], lists: [], notes: [], details: [] };
  return { valid: false, status, counts, errors, headline: `${status}: ${why}`, ...empty };
}

/** Pairs answers with a folder of puzzles. A puzzle without an answer counts only in the folders that were `named`. */
export async function pairWithFolder(
  paths: readonly string[],
  named: readonly string[],
  folder: string,
  readPuzzle: (path: string) => Promise<Board | undefined>,
): Promise<Answer[]> {
  const puzzles = (await filesIn(folder)).filter((path) => !isFolder(path));
  if (puzzles.length === 0) throw new NQueensError("invalid-argument", `${folder} holds no puzzle.`);
  const isPuzzle = new Set(puzzles.map((path) => resolve(path)));
  const answers = paths.filter((path) => !isPuzzle.has(resolve(path)));
  if (answers.length === 0 || answers.includes("-"))
    throw new NQueensError(
      "invalid-argument",
      `Name the answers' own files or folder, to pair them with ${folder}.`,
    );
  const isInNamed = (path: string): boolean =>
    named.some((name) => resolve(name) === path) || (dirname(path) !== path && isInNamed(dirname(path)));

  const boards = new Map<string, Board | undefined>();
  const paired: Answer[] = [];
  for (const pair of pairByName(
    answers.map((path) => (isFolder(path) ? path.replace(/[/\\]?$/, sep) : path)),
    puzzles,
  )) {
    if (pair.answer === null) {
      const verdict = verdictWithoutBoards("incomplete", `no answer to ${pair.puzzle}`);
      if (isInNamed(resolve(pair.folder))) paired.push({ path: pair.folder, verdict });
    } else if (pair.puzzle === null) {
      const verdict = verdictWithoutBoards("unreadable", `No puzzle in ${folder} has this name.`);
      paired.push({ path: pair.answer, verdict });
    } else {
      if (!boards.has(pair.puzzle)) boards.set(pair.puzzle, await readPuzzle(pair.puzzle));
      paired.push({ path: pair.answer, board: boards.get(pair.puzzle) });
    }
  }
  return paired;
}
