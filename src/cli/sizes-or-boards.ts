import { parseSizes } from "../experiments.ts";
import { type Board, limits, NQueensError } from "../index.ts";
import { type BoardFlags, readBoardArguments } from "./board-argument.ts";
import { hasRuleFlags, withFlaggedSquares } from "./board-flags.ts";

export type SubjectFlags = BoardFlags & { sizes?: string[]; boards?: string[]; withFree?: boolean };

/** The folder that all the paths start with, which would only widen the tables. */
function sharedFolder(paths: string[]): string {
  const folders = [...(paths[0] ?? "").matchAll(/[/\\]/g)].map(({ index }) => paths[0].slice(0, index + 1));
  return folders.findLast((folder) => paths.every((path) => path.startsWith(folder))) ?? "";
}

const isRectangle = (word: string) => /\d[x×]\d/i.test(word);

/** As BOARD arguments. A range of rectangles is left to their reader. */
function wordsOfSizes(text: string): string[] {
  if (!isRectangle(text)) return parseSizes(text).map(String);
  const words = text.split(/[\s,]+/).filter(Boolean);
  return words.flatMap((word) => (isRectangle(word) ? word : wordsOfSizes(word)));
}

/** With `--queen`, `--block`, other rules or a rectangle, each size is a board of its own. */
export async function sizesOrBoards(
  flags: SubjectFlags,
  defaultSizes: string,
): Promise<{ sizes?: number[]; boards?: { name: string; board: Board }[] }> {
  const sizes = wordsOfSizes(flags.sizes?.join(",") ?? defaultSizes);
  const arePlain = !flags.queen && !flags.block && !hasRuleFlags(flags) && !sizes.some(isRectangle);
  if (flags.withFree && !flags.queen && !flags.block)
    throw new NQueensError("invalid-argument", "--with-free needs --queen or --block, as in --queen 1,2.");
  if (arePlain && !flags.boards) return { sizes: sizes.map(Number) };
  const reading = flags.withFree ? { ...flags, queen: [], block: [] } : flags;
  const entries = await readBoardArguments(flags.boards ?? sizes, reading, { min: 1, max: limits.size });
  const { queen, block, base } = flags;
  const folder = sharedFolder(entries.map(({ label }) => label));
  const rules = [
    ...(flags.rules ?? []),
    ...(flags.place === undefined ? [] : [`place ${flags.place}`]),
    ...(flags.wall ?? []).map((at) => `+ wall ${at}`),
  ];
  const added = [
    ...(flags.queen ?? []).map((at) => ` + queen ${at}`),
    ...(flags.block ?? []).map((at) => ` + block ${at}`),
  ];
  const boards = entries.flatMap((entry) => {
    if ("error" in entry) throw entry.error;
    const [name, { board }] = [[entry.label.slice(folder.length), ...rules].join(" "), entry];
    if (!flags.withFree) return { name: name + added.join(""), board };
    return [
      { name, board },
      { name: name + added.join(""), board: withFlaggedSquares(board, { queen, block, base }) },
    ];
  });
  return { boards };
}
