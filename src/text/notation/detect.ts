import { attempt, faultOf, unreadable } from "./entry.ts";
import { asp } from "./formats/asp.ts";
import { batch, isBatch, sizes } from "./formats/batch.ts";
import { chess, fen } from "./formats/chess.ts";
import { isSatAnswer, parseSatAnswer } from "./formats/cnf.ts";
import { isCubeText, parseCubes } from "./formats/cube.ts";
import { grid, isGrid } from "./formats/grid.ts";
import { isRuledGrid, parseRuledGrids } from "./formats/grid-with-rules.ts";
import { json } from "./formats/json.ts";
import { link } from "./formats/link.ts";
import { isShortList, list } from "./formats/list.ts";
import { isModel, parseModels } from "./formats/models.ts";
import { pairs } from "./formats/pairs.ts";
import { type Draft, isBare, type Parser, type Part, type Span } from "./span.ts";

/** The notations that fill a whole file, told by its first lines. */
export const FILE_FORMATS = [
  { parse: parseRuledGrids, test: isRuledGrid },
  { parse: parseSatAnswer, test: isSatAnswer },
  { parse: parseCubes, test: isCubeText },
  { parse: parseModels, test: isModel },
];

/** The first whose test passes reads a span. With no test, it is enough that it takes the span's first part. */
const FORMATS: readonly { name: string; format: Parser; test?(span: Span): boolean }[] = [
  { name: "json", format: json },
  { name: "link", format: link },
  { name: "fen", format: fen },
  { name: "asp", format: asp },
  { name: "chess", format: chess },
  { name: "grid", format: grid, test: isGrid },
  { name: "sizes", format: sizes, test: (span) => span.settings.isPuzzle && span.head.every(sizes.takes) },
  { name: "pairs", format: pairs, test: (span) => span.head[0].shape === "squares" && !isShortList(span) },
  { name: "batch", format: batch, test: isBatch },
  { name: "list", format: list },
];

/** These hold several notations, so `from` only narrows the table. */
const CONTAINERS: Record<string, (part: Part) => boolean> = {
  json: ({ shape, style }) => shape === "record" || (style !== "" && style !== "("),
  csv: ({ shape, style }) => /^(numbers|squares|row)(named)?$/.test(shape + style),
  dzn: ({ shape, style }) => shape === "numbers" && style === "[",
};

function parserOf(span: Span): Parser | undefined {
  const { from } = span.settings;
  const [first] = span.head;
  if (from === undefined || CONTAINERS[from]?.(first))
    return FORMATS.find(({ format, test }) => format.takes(first) && (test?.(span) ?? true))?.format;
  const isPairs = from === "pairs" || from === "blocked";
  if (isPairs && isBare(first) && first.values.length > 2) return batch;
  const named = FORMATS.find(({ name }) => name === (isPairs ? "pairs" : from))?.format;
  if (named?.takes(first)) return named;
  // A lone number beside boards is a count, in any notation.
  if (isBare(first, 1) && span.neighbour > 0) return list;
  throw unreadable(first.line, `this is not written as ${from}, which \`from\` names.`);
}

export function parseSpan(span: Span): Iterable<Draft> {
  const [first] = span.head;
  if (first.shape === "size")
    return [{ kind: "size", line: first.line, n: first.values[0], isAlone: first.isWhole }];
  if (first.error) return [faultOf(first.error)];
  const parser = attempt(first.line, () => parserOf(span));
  return parser && "kind" in parser ? [parser] : (parser?.parse(span) ?? []);
}
