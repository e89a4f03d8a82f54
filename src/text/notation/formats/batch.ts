// Homework files with one board a line: its size, and then a row and a column for each fixed queen.
import { isPeaceful } from "../../../problem/attacks.ts";
import { fromColumns } from "../../../problem/placement.ts";
import { type Run, sizeIn } from "../run.ts";
import { axisIn } from "../scan/numbers.ts";

/** With a 0 and one entry a row, it is rather a list that counts from 0. */
const isBatchLine = ({ values: [size], width, spread: { max, blanks, zeros } }: Run) =>
  width % 2 === 1 && size === max && size <= 10_000_000 && blanks === 0 && (zeros === 0 || size > width);

const isPeacefulList = ({ values }: Run) => isPeaceful(fromColumns(values, values[0] + values.length));

const isPeacefulBatch = ({ values }: Run) =>
  isPeaceful({ ...fromColumns(axisIn(values.slice(1), 1), values[0] + 1), rows: axisIn(values.slice(1), 0) });

/** A line may be a list too. Which it is shows only in the lines together. */
function readingOf(block: readonly Run[]): "batch" | "list" | "either" {
  const [{ context, label }] = block;
  const [{ isPuzzle, isExact, from }, size] = [context.settings, sizeIn(context)];
  if (from !== undefined && from !== "csv") return /batch|pairs|blocked/.test(from) ? "batch" : "list";
  const lines = block.filter(({ values }) => values.length > 1);
  const [shaped, misfits] = [
    lines.filter(isBatchLine),
    lines.filter(({ values, spread }) => values[0] < spread.max),
  ];
  const isLong = ({ values }: Run) => values[0] > values.length;
  if (3 * misfits.length > Math.max(lines.length, 3) || (!isPuzzle && label !== "")) return "list";
  if (!shaped[0]) return isPuzzle && size === undefined && lines.every(isLong) ? "batch" : "list";
  const isAll = shaped.length === lines.length;
  const isFull = ({ values, width }: Run) => width === 2 * values[0] + 1 && width > 3 && width !== size;
  if (isAll && lines.every(isFull) && (lines[1] || isPuzzle || isPeacefulBatch(lines[0]))) return "batch";
  if (isPuzzle) {
    if (shaped.some(({ values }) => values[0] !== (size ?? values[0]))) return "list";
    if (shaped.some(({ values }) => values[0] !== values.length)) return "batch";
    return misfits[0] ? "list" : shaped.some(isPeacefulList) ? "either" : "batch";
  }
  if (size !== undefined || !isAll || !shaped.some(isLong)) return "list";
  if (lines[1]) return "batch";
  return isExact || isPeacefulList(lines[0]) !== isPeacefulBatch(lines[0]) ? "either" : "list";
}

function batchRun(run: Run): Run {
  const { values, spread, context } = run;
  const line = run.with({
    kind: values.length === 1 ? "size" : "squares",
    style: "batch",
    size: values[0],
    values: values.slice(1),
  });
  if (spread.blanks === 0 && values.length % 2 === 1) return line;
  if (spread.blanks === 0 && /pairs|blocked/.test(context.settings.from ?? ""))
    return run.with({ kind: "squares" });
  return line.unreadable("a batch line is a size, then a row and a column per queen. A number is missing.");
}

/** Neighbouring lines of numbers as a batch, if they are one. */
export function batchRuns(block: readonly Run[]): Run[] | undefined {
  const reading = readingOf(block);
  const message = 'this may be a list (`from: "list"`), or a size and then pairs (`from: "batch"`).';
  if (reading === "either") return [block[0].ambiguous(message, block[0].width)];
  return reading === "batch" ? block.map(batchRun) : undefined;
}
