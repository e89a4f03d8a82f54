import { NQueensError } from "../../base/support/errors.ts";

/** Two files that belong together, or one whose partner is missing. */
export type AnswerPair =
  | { answer: string; puzzle: string | null }
  /** `folder` holds other answers, but none to this puzzle. */
  | { answer: null; puzzle: string; folder: string };

/** Capitals, extensions and leading zeros do not count, so `Puzzle-1.TXT` answers `puzzle-01.param`. */
const nameOf = (path: string) =>
  path
    .replace(/^.*[/\\]/, "")
    .replace(/(\.[a-z]\w*)+$/i, "")
    .replace(/(?<!\d)0+(?=\d)/g, "")
    .normalize()
    .toLowerCase();

const folderOf = (path: string) => path.replace(/[^/\\]*$/, "");

/**
 * Pairs each answer's path with the puzzle of the same name. Each folder of answers, such as one student's,
 * is expected to answer every puzzle. A path that ends in a slash is a folder without files.
 */
export function pairByName(answers: readonly string[], puzzles: readonly string[]): AnswerPair[] {
  const byName = new Map<string, string>();
  for (const puzzle of puzzles) {
    const twin = byName.get(nameOf(puzzle));
    if (twin !== undefined) {
      const message = `The puzzles ${twin} and ${puzzle} have the same name, so an answer could mean either.`;
      throw new NQueensError("ambiguous-input", message);
    }
    byName.set(nameOf(puzzle), puzzle);
  }
  return [...new Set(answers.map(folderOf))].flatMap((folder): AnswerPair[] => {
    const pairs = answers
      .filter((answer) => answer !== folder && folderOf(answer) === folder)
      .map((answer) => ({ answer, puzzle: byName.get(nameOf(answer)) ?? null }));
    const answered = new Set(pairs.map(({ puzzle }) => puzzle));
    // A stray file beside the students' folders is no reason to expect answers there.
    const isAbove = answers.some((answer) => folderOf(answer) !== folder && answer.startsWith(folder));
    const missing =
      isAbove && pairs.every(({ puzzle }) => !puzzle)
        ? []
        : puzzles.filter((puzzle) => !answered.has(puzzle));
    return [...pairs, ...missing.map((puzzle) => ({ answer: null, puzzle, folder }))];
  });
}
