import { isPeaceful } from "../../board/attacks.ts";
import { fromColumns } from "../../board/placement.ts";
import { readList, shift } from "./coordinates.ts";
import { mayBeRow } from "./grids.ts";
import { isPermutation, joinNumbers, type Numbers, spreadOf } from "./numbers.ts";
import { readPairs, unzip } from "./pair-board.ts";
import type { Block, NumbersPiece, Piece } from "./pieces.ts";
import { ambiguous, type Reading, unreadable } from "./reading.ts";

/** A size, then pairs that fit it: a line of a homework batch. */
function isBatchLine({ values, bracket }: NumbersPiece): boolean {
  if (bracket !== "" || values.length % 2 === 0) return false;
  if (values[0] < values[1] || values[0] < values[2]) return false;
  const { max, blanks, zeros } = spreadOf(values);
  // With a 0 and one entry a row, it is a list that counts from 0.
  return blanks === 0 && values[0] === max && (zeros === 0 || max > values.length);
}

/** As a list it would not be one entry a row of a board, or it has exactly a size and that many pairs. */
const isOnlyBatch = ({ values, bracket }: NumbersPiece) =>
  bracket === "" && values[0] !== values.length && values[0] > 0;

function isPeacefulList(values: Numbers): boolean {
  const { min, max } = spreadOf(values);
  return isPeaceful(fromColumns(shift(values.slice(), Math.min(min, 1)), Math.max(values.length, max + 1)));
}

function isPeacefulBatch(values: Numbers): boolean {
  const { firsts: rows, seconds: columns } = unzip(values, 1);
  return isPeaceful({ ...fromColumns(columns, values[0] + 1), rows });
}

function readBatchLine({ values, line }: NumbersPiece, reading: Reading): void {
  const { blanks } = spreadOf(values);
  const hasSize = values.length % 2 === 1;
  if (blanks > 0 || (!hasSize && reading.options.from !== "pairs"))
    throw unreadable(
      line,
      "a line of a batch is a size and then a row and a column for each queen, but one number is missing.",
    );
  readPairs(
    {
      line,
      style: hasSize ? "batch" : "",
      size: hasSize ? values[0] : undefined,
      ...unzip(values, hasSize ? 1 : 0),
    },
    reading,
  );
}

/** Lines are held back only while their reading is open, and never more than this many. */
const MAX_HELD = 100_000;
const MAX_BATCH_SIZE = 10_000_000;

/** Reads lines of numbers, as lists or as a batch. Which they are shows only in the lines together. */
export class ListBlock implements Block {
  private readonly reading: Reading;
  private held: NumbersPiece[] = [];
  private isLists = false;

  constructor(reading: Reading) {
    this.reading = reading;
  }

  take(piece: Piece): boolean {
    if (piece.kind === "gap" || piece.kind === "rule") return true;
    const numbers = piece.kind === "numbers" ? piece : this.shortLine(piece);
    if (!numbers || mayBeRow(numbers, this.reading) || this.held.length >= MAX_HELD) return false;
    const { values, bracket } = numbers;
    const isWhole = spreadOf(values).max <= values.length;
    const mayBeBatch =
      !this.isLists &&
      (this.reading.purpose === "solve" ? values[0] >= values.length || this.held.length > 0 : false);
    const isOpen =
      bracket === "" &&
      (!isWhole ||
        mayBeBatch ||
        (isBatchLine(numbers) && (!this.isLists || values.length === 2 * values[0] + 1)));
    if (isOpen || this.reading.options.from === "batch" || this.reading.options.from === "pairs")
      this.held.push(numbers);
    else {
      this.isLists = true;
      this.release();
      this.readAsList(numbers);
    }
    return true;
  }

  /** One or two bare numbers belong here if they end a wrapped list, or are a line of a batch. */
  private shortLine(piece: Piece): NumbersPiece | undefined {
    const values =
      piece.kind === "single"
        ? [Number(piece.digits)]
        : piece.kind === "pairs" && piece.style === ""
          ? piece.values
          : undefined;
    if (!values || this.held.length === 0) return undefined;
    const numbers: NumbersPiece = { kind: "numbers", line: piece.line, values, bracket: "", isNoRow: true };
    if (this.reading.purpose === "solve" && this.held.some(isBatchLine)) return numbers;
    if (this.joined([...this.held, numbers])) this.held.push({ ...numbers, values });
    else return undefined;
    this.release();
    return { ...numbers, values: [] };
  }

  /** The lines as one list, if a program wrapped it. */
  private joined(lines: readonly NumbersPiece[]): Int32Array | undefined {
    if (lines.length < 2) return undefined;
    const all = joinNumbers(lines.map(({ values }) => Int32Array.from(values)));
    return isPermutation(all) ? all : undefined;
  }

  private readAsList({ values, bracket, line }: NumbersPiece, what?: string): void {
    if (values.length > 0)
      this.reading.attempt(line, () => readList(values, bracket, line, this.reading, what));
  }

  private isBatch(lines: readonly NumbersPiece[]): boolean | undefined {
    const { purpose, options } = this.reading;
    if (options.from === "batch" || options.from === "pairs" || options.from === "list")
      return options.from !== "list";
    const shaped = lines.filter((line) => isBatchLine(line) && line.values[0] <= MAX_BATCH_SIZE);
    if (shaped.length === 0)
      return (
        purpose === "solve" &&
        options.size === undefined &&
        lines.every(({ values }) => values[0] > values.length)
      );
    if (shaped.length === lines.length && lines.every(({ values }) => values.length === 2 * values[0] + 1))
      return true;
    if (this.isLists || (options.size !== undefined && purpose !== "solve")) return false;
    if (purpose === "solve") {
      if (options.size !== undefined && shaped.some(({ values }) => values[0] !== options.size)) return false;
      return shaped.some(isOnlyBatch) || !shaped.some(({ values }) => isPeacefulList(values)) || undefined;
    }
    if (shaped.length < lines.length || !shaped.some(({ values }) => values[0] > values.length)) return false;
    if (lines.length > 1) return true;
    return purpose === "check" && isPeacefulList(lines[0].values) === isPeacefulBatch(lines[0].values)
      ? false
      : undefined;
  }

  private release(): void {
    if (this.held.length === 0) return;
    const { held, reading } = this;
    this.held = [];
    const whole =
      reading.options.from === undefined || reading.options.from === "list" ? this.joined(held) : undefined;
    if (whole) {
      this.readAsList({ ...held[0], values: whole }, "a list over several lines");
      return;
    }
    const isBatch = this.isBatch(held);
    for (const piece of held) {
      const { line } = piece;
      if (isBatch === undefined)
        reading.add({
          kind: "error",
          line,
          error: ambiguous(
            line,
            'this may be a list (`from: "list"`), or a size and then pairs (`from: "batch"`).',
          ),
        });
      else if (isBatch) reading.attempt(line, () => readBatchLine(piece, reading));
      else this.readAsList(piece);
    }
  }

  close(): undefined {
    this.release();
  }
}
