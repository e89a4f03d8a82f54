import { drawBoard } from "../drawing.ts";
import { type FormatName, type FormatOptions, formatChunks, formats, requireFormat } from "../internal.ts";
import { type Chunk, formatFlagFor, formatFromFlags } from "./output.ts";

export type OutputFormat = FormatName | "svg";

/** The values of `formatFlag`, of `outputFlag`, and of the flags that `addBoardFlags` adds. */
export interface FormatFlags {
  format?: OutputFormat;
  json?: boolean;
  output?: string;
  base?: number;
  perColumn?: boolean;
}

const EXTENSIONS = {
  ...Object.fromEntries(formats().map(({ name, extensions }) => [name, extensions])),
  svg: ["svg"],
} as unknown as Record<OutputFormat, string[]>;

export const formatFlag = () => formatFlagFor(EXTENSIONS, "how to write a board");

/** The format of boards that the flags ask for, if they do. */
export const askedFormat = (flags: FormatFlags) => formatFromFlags(flags, EXTENSIONS);

/** The largest board whose grid fits a terminal of 80 columns. */
const MAX_SHOWN_SIZE = 40;

/**
 * The format for one board of size n: the one asked for, else a board if it is small and a list if not.
 * It refuses a size that the format cannot take, so call it before the work.
 */
export function chooseFormat(flags: FormatFlags, n: number): OutputFormat {
  const isForTerminal = process.stdout.isTTY && flags.output === undefined && n < 25;
  const unasked = n > MAX_SHOWN_SIZE || flags.perColumn ? "list" : isForTerminal ? "unicode" : "grid";
  const format = askedFormat(flags) ?? unasked;
  if (format !== "svg") requireFormat(format, { n });
  return format;
}

/** What to pass to `writeOutput` for one board. */
export function boardChunks(
  board: Parameters<typeof formatChunks>[0],
  format: OutputFormat | undefined,
  { base, perColumn, attacks, title }: FormatFlags & Pick<FormatOptions, "attacks" | "title">,
): Iterable<Chunk> {
  if (format !== "svg") return formatChunks(board, { format, base, perColumn, attacks, title });
  return [drawBoard(board, { base, attacks, title })];
}
