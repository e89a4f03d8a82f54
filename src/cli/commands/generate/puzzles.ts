// `generate puzzle` and `generate regions` for a class: several puzzles and their key, each as a folder, a sheet or one file.
import { existsSync, readdirSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { drawBoard, drawExplanation, drawSheet } from "../../../drawing.ts";
import {
  type Explanation,
  explain,
  formatMany,
  formats,
  type GeneratePuzzlesOptions,
  generatePuzzles,
  limits,
  listSome,
  NQueensError,
  type Puzzle,
  type PuzzleSet,
} from "../../../internal.ts";
import { makeFolder } from "../../../node.ts";
import { counted } from "../../../text.ts";
import { askedFormat, boardChunks, chooseFormat, type OutputFormat } from "../../board-output.ts";
import { extensionOf, requireWritable, writeOutput } from "../../output.ts";
import { withProgress } from "../../progress.ts";
import { remark } from "../../status.ts";

export const SHEET_FORMATS = ["html", "latex"] as const;

type Format = OutputFormat | (typeof SHEET_FORMATS)[number];

export interface PuzzleFlags
  extends Pick<GeneratePuzzlesOptions, "puzzles" | "count" | "difficulty" | "seed"> {
  key?: string;
  worked?: boolean;
  format?: Format;
  output?: string;
}

interface Destination {
  /** Undefined for standard output. */
  path: string | undefined;
  format: Format;
  isFolder: boolean;
  isKey: boolean;
}

const SHEET_OF_EXTENSION: Record<string, Format | undefined> = { html: "html", htm: "html", tex: "latex" };

const isSheet = (format: Format | undefined) => format === "html" || format === "latex";

/** A lone puzzle's .tex is a picture to include, as for any board. */
export const asksForSet = ({ puzzles, key, worked, format, output }: PuzzleFlags) =>
  (puzzles ?? key ?? worked) !== undefined ||
  isSheet(format ?? (/\.html?$/i.test(output ?? "") ? "html" : undefined));

const refuse = (message: string) => new NQueensError("invalid-argument", message);

/** With --puzzles, a new name without an extension is a folder, unless it is for a sheet. */
function namesFolder(path: string | undefined, flags: PuzzleFlags): boolean {
  if (path === undefined || path === "-") return false;
  if (/[/\\]$/.test(path)) return true;
  const isNewFolder = flags.puzzles !== undefined && extensionOf(path) === "" && !isSheet(flags.format);
  return existsSync(path) ? statSync(path).isDirectory() : isNewFolder;
}

function formatOfFile(path: string | undefined): Format | undefined {
  if (extensionOf(path) === "pdf")
    throw refuse("For a PDF, write .html and print it from a browser, or write .tex.");
  return SHEET_OF_EXTENSION[extensionOf(path)] ?? askedFormat({ output: path });
}

function destinationOf(path: string | undefined, isKey: boolean, n: number, flags: PuzzleFlags): Destination {
  const isFolder = namesFolder(path, flags);
  // The key's own extension comes before --format, which is first of all for the puzzles.
  const ofFile = isFolder || (flags.format && !isKey) ? undefined : formatOfFile(path);
  const asked = ofFile ?? flags.format;
  const usual = () => chooseFormat({ output: path }, n);
  const format = asked ?? (usual() === "list" && !isKey ? "param" : usual());
  const isDrawnTogether = isSheet(format) || (format === "svg" && !isFolder);
  if (isDrawnTogether && isFolder) throw refuse(`A sheet is one file, and ${path} names a folder.`);
  if (isDrawnTogether && n > limits.sheetSize)
    throw new NQueensError("too-large", `A sheet takes sizes up to ${limits.sheetSize}, not ${n}.`);
  if (!isSheet(format)) chooseFormat({ format }, n);
  const holdsOne = formats().some(({ name, separator }) => name === format && separator === undefined);
  if (holdsOne && !isFolder && (flags.puzzles ?? 1) > 1)
    throw refuse(`The ${format} format holds only one board, so name a folder for it.`);
  return { path, format, isFolder, isKey };
}

/** An answer among regions keeps them, so that it can be read and checked alone. */
const answerOf = ({ board, solution }: Puzzle) => (board.rules ? { ...board, queens: solution } : solution);

async function writeFolder({ puzzles }: PuzzleSet, folder: string, format: OutputFormat, isKey: boolean) {
  const extension = format === "svg" ? format : formats().find(({ name }) => name === format)?.extensions[0];
  const digits = Math.max(2, String(puzzles.length).length);
  const names = puzzles.map(
    (_, at) => `puzzle-${String(at + 1).padStart(digits, "0")}.${extension ?? "txt"}`,
  );
  await makeFolder(folder);
  for (const [at, puzzle] of puzzles.entries()) {
    const shown = isKey ? answerOf(puzzle) : puzzle.board;
    const chunks =
      format === "svg" ? drawBoard(shown, { given: puzzle.board.queens }) : boardChunks(shown, format, {});
    await writeOutput(chunks, join(folder, names[at]));
  }
  const earlier = readdirSync(folder).filter((name) => /^puzzle-\d+\./.test(name) && !names.includes(name));
  if (earlier.length > 0)
    remark(
      `Warning: ${folder} still holds ${counted(earlier.length, "file")} of an earlier set, such as ${earlier[0]}.`,
    );
}

async function writeWorkedKey(set: PuzzleSet, { path, format }: Destination): Promise<void> {
  const worked: Explanation[] = [];
  for (const { board } of set.puzzles) worked.push(await explain(board));
  const texts = () =>
    worked.map((each, at) => `Puzzle ${at + 1}\n\n${drawExplanation(each, { format: "text" })}`);
  await writeOutput(
    isSheet(format) ? drawSheet(set, { format, key: true, worked }) : texts().join("\n"),
    path,
  );
  const unfinished = worked.flatMap(({ finished }, at) => (finished ? [] : String(at + 1)));
  if (unfinished.length > 0)
    remark(`Warning: the steps stop short for these puzzles, which need too many: ${listSome(unfinished)}.`);
}

function requireWorkable(key: Destination | undefined): void {
  if (!key) throw refuse("--worked adds the steps to a key, so give --key too.");
  if (key.isFolder || !["html", "latex", "grid", "unicode", "list"].includes(key.format))
    throw refuse("With --worked, the key must be one file that ends in .html, .tex or .txt.");
}

function write(set: PuzzleSet, { path, format, isFolder, isKey }: Destination): Promise<void> {
  if (isFolder) return writeFolder(set, path as string, format as OutputFormat, isKey);
  if (isSheet(format) || format === "svg") return writeOutput(drawSheet(set, { format, key: isKey }), path);
  const boards = set.puzzles.map((puzzle) => (isKey ? answerOf(puzzle) : puzzle.board));
  return writeOutput(
    boards.length === 1 ? boardChunks(boards[0], format, {}) : formatMany(boards, { format }),
    path,
  );
}

/** Trying this name tells whether the path can be made, and leaves no folder behind if there are too few puzzles. */
const firstMissing = (path: string): string =>
  existsSync(dirname(path)) || dirname(path) === path ? path : firstMissing(dirname(path));

export async function writePuzzles(
  kind: GeneratePuzzlesOptions["kind"],
  n: number,
  flags: PuzzleFlags,
): Promise<void> {
  const { puzzles, count, difficulty, seed, output, key, worked } = flags;
  if (key !== undefined && resolve(key) === resolve(output ?? "-"))
    throw refuse("The puzzles and their key need different places. Change --output or --key.");
  const destinations = [destinationOf(output, false, n, flags)];
  if (key !== undefined) destinations.push(destinationOf(key, true, n, flags));
  if (worked) requireWorkable(destinations[1]);
  for (const { path, isFolder } of destinations)
    await requireWritable(path && isFolder ? firstMissing(join(path, "puzzle-01")) : path);
  const set = await withProgress("Making puzzles", (onProgress) =>
    generatePuzzles(n, { kind, puzzles, count, difficulty, seed, onProgress }),
  );
  // Before the files, so that a failure to write them does not lose the set.
  if (seed === undefined) remark(`Repeat these puzzles with --seed ${set.seed}.`);
  for (const destination of destinations)
    await (worked && destination.isKey ? writeWorkedKey : write)(set, destination);
}
