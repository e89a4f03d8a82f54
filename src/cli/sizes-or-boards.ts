import { parseSizes } from "../experiments.ts";
import { limits, NQueensError } from "../index.ts";
import type { CompareOptions } from "../internal.ts";
import { type BoardFlags, readBoardArguments } from "./board-argument.ts";
import { hasRuleFlags, withFlaggedSquares } from "./board-flags.ts";

export type SubjectFlags = BoardFlags & { sizes?: string[]; boards?: string[]; withFree?: boolean };

/** The folder that all the paths start with, which would only widen the tables. */
function sharedFolder(paths: string[]): string {
  const folders = [...(paths[0] ?? "").matchAll(/[/\\]/g)].map(({ index }) => paths[0].slice(0, index + 1));
  return folders.findLast((folder) => paths.every((path) => path.startsWith(folder))) ?? "";
}

/** With `--queen`, `--block` or other rules, each size is a board of its own. */
export async function sizesOrBoards(
  flags: SubjectFlags,
  defaultSizes: string,
): Promise<Pick<CompareOptions, "sizes" | "boards">> {
  const sizes = parseSizes(flags.sizes?.join(",") ?? defaultSizes);
  const words =
    flags.boards ?? (flags.queen || flags.block || hasRuleFlags(flags) ? sizes.map(String) : undefined);
  if (flags.withFree && !flags.queen && !flags.block)
    throw new NQueensError("invalid-argument", "--with-free needs --queen or --block, as in --queen 1,2.");
  if (!words) return { sizes };
  const reading = flags.withFree ? { ...flags, queen: [], block: [] } : flags;
  const entries = await readBoardArguments(words, reading, { min: 1, max: limits.size });
  const { queen, block, base } = flags;
  const folder = sharedFolder(entries.map(({ label }) => label));
  const added = [
    ...(flags.queen ?? []).map((at) => ` + queen ${at}`),
    ...(flags.block ?? []).map((at) => ` + block ${at}`),
  ];
  const boards = entries.flatMap((entry) => {
    if ("error" in entry) throw entry.error;
    const [name, { board }] = [[entry.label.slice(folder.length), ...(flags.rules ?? [])].join(" "), entry];
    if (!flags.withFree) return { name: name + added.join(""), board };
    return [
      { name, board },
      { name: name + added.join(""), board: withFlaggedSquares(board, { queen, block, base }) },
    ];
  });
  return { boards };
}
