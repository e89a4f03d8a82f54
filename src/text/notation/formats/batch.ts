// Homework files with one board a line: its size, and then a row and a column for each fixed queen.
import { isPeaceful } from "../../../problem/attacks.ts";
import { fromColumns } from "../../../problem/placement.ts";
import { ambiguous, unreadable } from "../entry.ts";
import { type Run, sizeIn } from "../run.ts";
import { type Numbers, spreadOf, unzip } from "../scan/numbers.ts";

function isBatchLine(values: Numbers): boolean {
  if (values.length % 2 === 0 || values[0] < values[1]) return false;
  const { max, blanks, zeros } = spreadOf(values);
  // With a 0 and one entry a row, it is a list that counts from 0.
  return blanks === 0 && values[0] === max && (zeros === 0 || max > values.length);
}

const isPeacefulList = (values: Numbers) => isPeaceful(fromColumns(values, values[0] + values.length));

function isPeacefulBatch(values: Numbers): boolean {
  const { firsts: rows, seconds: columns } = unzip(values, 1);
  return isPeaceful({ ...fromColumns(columns, values[0] + 1), rows });
}

/** A line may be a list too. Which it is shows only in the lines together. */
function readingOf(block: readonly Run[]): "batch" | "list" | "either" {
  const { isPuzzle, isExact, from } = block[0].context.settings;
  const size = sizeIn(block[0].context);
  if (from !== undefined && from !== "csv") return /batch|pairs|blocked/.test(from) ? "batch" : "list";
  const lines = block.map(({ values }) => values).filter(({ length }) => length > 1);
  const shaped = lines.filter((values) => values[0] <= 10_000_000 && isBatchLine(values));
  const misfits = lines.filter((values) => values[0] < spreadOf(values).max).length;
  const isLong = (values: Numbers) => values[0] > values.length;
  if (3 * misfits > Math.max(lines.length, 3) || (!isPuzzle && block[0].label !== "")) return "list";
  if (shaped.length === 0) return isPuzzle && size === undefined && lines.every(isLong) ? "batch" : "list";
  const isAll = shaped.length === lines.length;
  if (
    isAll &&
    lines.every(
      (values) =>
        values.length === 2 * values[0] + 1 &&
        values.length !== size &&
        (lines[1] || isPuzzle || isPeacefulBatch(values)),
    )
  )
    return "batch";
  if (isPuzzle) {
    if (shaped.some((values) => values[0] !== (size ?? values[0]))) return "list";
    if (shaped.some((values) => values[0] !== values.length)) return "batch";
    return misfits > 0 ? "list" : shaped.some(isPeacefulList) ? "either" : "batch";
  }
  if (size !== undefined || !isAll || !shaped.some(isLong)) return "list";
  if (lines.length > 1) return "batch";
  return isExact || isPeacefulList(lines[0]) !== isPeacefulBatch(lines[0]) ? "either" : "list";
}

/** Neighbouring lines of numbers as a batch, if they are one. */
export function batchRuns(block: readonly Run[]): Run[] | undefined {
  const reading = readingOf(block);
  const message = 'this may be a list (`from: "list"`), or a size and then pairs (`from: "batch"`).';
  if (reading !== "batch")
    return reading === "list"
      ? undefined
      : [block[0].failing(ambiguous(block[0].line, message), block[0].width)];
  return block.map((run) => {
    const { values, line, context } = run;
    const [start, { from = "" }] = [values.length % 2, context.settings];
    if (values.length === 1)
      return run.with({ shape: "size", style: "batch", size: values[0], isClosed: true });
    if (values.includes(-1) || (start === 0 && !/pairs|blocked/.test(from)))
      return run
        .with({ style: "batch" })
        .failing(
          unreadable(line, "a batch line is a size, then a row and a column per queen. A number is missing."),
        );
    return run.with({
      shape: "squares",
      values: values.slice(start),
      ...(start === 1 && { style: "batch", size: values[0] }),
    });
  });
}
