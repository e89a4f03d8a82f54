import { MAX_SIZE } from "../../board/board.ts";
import { readList } from "./coordinates.ts";
import { MAX_VALUES, pastLimit } from "./limits.ts";
import { NumberList } from "./numbers.ts";
import { readPairs } from "./pair-board.ts";
import type { Block, PairsPiece, Piece, RowPiece } from "./pieces.ts";
import { ambiguous, type Reading } from "./reading.ts";

/** Up to this many queens, a line's pairs are compared with those before it. */
const MAX_COMPARED = 1000;

/** Gathers the pairs of one board, which may be on one line, wrapped over several, or one to a line. */
export class PairBlock implements Block {
  private readonly reading: Reading;
  private readonly first: PairsPiece;
  private readonly firsts = new NumberList();
  private readonly seconds = new NumberList();
  private readonly blocked: number[] = [];
  private size: number | undefined;
  private hasBoardFact = false;
  private pieces = 0;
  private min = 1;
  private max = 0;
  private afterGap = false;
  private fault: Piece | undefined;

  constructor(reading: Reading, first: PairsPiece) {
    this.reading = reading;
    this.first = first;
  }

  private get isFull(): boolean {
    const size = this.size ?? this.reading.options.size ?? this.reading.statedSize ?? 4;
    return this.firsts.length >= Math.max(this.max + 1 - this.min, size);
  }

  /** Two boards have rows and columns in common, and two parts of a solution have neither. */
  private overlaps({ values }: PairsPiece): boolean {
    if (this.firsts.length > MAX_COMPARED) return this.isFull;
    const shares = (list: NumberList, part: number) => {
      const earlier = new Set(list.values);
      return values.some((value, at) => at % 2 === part && earlier.has(value));
    };
    return shares(this.firsts, 0) && shares(this.seconds, 1);
  }

  private startsAnother(piece: PairsPiece): boolean {
    if (piece.style !== this.first.style || piece.isWhole || this.first.isWhole) return true;
    if (piece.opensBoard && this.hasBoardFact) return true;
    if (piece.values.length === 0 || this.hasBoardFact) return false;
    if (this.afterGap && this.isFull) return true;
    if (this.afterGap || piece.values.length > 2) return this.overlaps(piece);
    // With one pair a line and no blank lines, only a fresh start of the rows tells two boards apart.
    return false;
  }

  take(piece: Piece): boolean {
    if (piece.kind === "gap" || piece.kind === "rule") {
      this.afterGap = true;
      return true;
    }
    // A bad line spoils the whole puzzle, or its parts would be solved as boards of their own.
    if (piece.kind === "whole" && piece.isFault && this.reading.purpose === "solve" && !this.first.isWhole) {
      this.fault ??= piece;
      return true;
    }
    if (piece.kind !== "pairs" || (this.pieces > 0 && this.startsAnother(piece))) return false;
    const { values } = piece;
    for (let at = 0; at < values.length; at += 2) {
      this.firsts.push(values[at]);
      this.seconds.push(values[at + 1]);
      this.min = Math.min(this.min, values[at], values[at + 1]);
      this.max = Math.max(this.max, values[at], values[at + 1]);
    }
    if (piece.blocked) for (const value of piece.blocked) this.blocked.push(value);
    if (piece.size !== undefined) this.size = Math.max(this.size ?? 0, piece.size);
    if (this.firsts.length > MAX_SIZE) throw pastLimit(piece.line, MAX_SIZE, "queens on a board");
    if (this.blocked.length > MAX_VALUES) throw pastLimit(piece.line, MAX_VALUES / 2, "blocked squares");
    this.hasBoardFact ||= piece.opensBoard === true;
    this.afterGap = false;
    this.pieces++;
    return true;
  }

  close(next: Piece | undefined): Piece[] | undefined {
    if (this.fault) return [this.fault];
    const { reading } = this;
    const { line, style } = this.first;
    const [firsts, seconds] = [this.firsts.values, this.seconds.values];
    const { from, size = reading.statedSize } = reading.options;
    const isPlain = (style === "" || style === "[") && from !== "pairs";
    if (isPlain && firsts.length === 2 && this.max <= 1 && (size ?? 2) === 2)
      return this.asGrid(firsts, seconds);
    if (firsts.length === 1 && this.isChatter(next)) reading.skip(line);
    else if (
      isPlain &&
      firsts.length === 1 &&
      !this.first.isWhole &&
      (from === "list" || (this.max <= 2 && (size ?? reading.loneNumber ?? 2) === 2))
    )
      reading.attempt(line, () => readList([firsts[0], seconds[0]], style, line, reading));
    else if (style === "indexed" && firsts[0] <= 1 && firsts.every((index, at) => index === firsts[0] + at))
      reading.attempt(line, () => readList(seconds, "=", line, reading, "numbered entries"));
    else if (style === "" && this.hasCountLine(firsts, seconds))
      this.read(firsts.subarray(1), seconds.subarray(1), firsts[0]);
    else {
      const n = this.repeatLength(firsts, seconds);
      for (let at = 0; at === 0 || at < firsts.length; at += n || 1)
        this.read(firsts.subarray(at, at + n), seconds.subarray(at, at + n), this.size);
    }
    return undefined;
  }

  private read(firsts: Int32Array, seconds: Int32Array, size: number | undefined): void {
    const { line, style } = this.first;
    this.reading.attempt(line, () =>
      readPairs({ line, style, firsts, seconds, blocked: this.blocked, size }, this.reading),
    );
  }

  /** Boards of one pair a line may follow each other with no blank line; their rows then count up afresh. */
  private repeatLength(firsts: Int32Array, seconds: Int32Array): number {
    const n = this.max + 1 - this.min;
    const cycles = (values: Int32Array) => values.every((value, at) => value === this.min + (at % n));
    const isRepeated =
      this.pieces > 1 && n > 3 && firsts.length % n === 0 && (cycles(firsts) || cycles(seconds));
    return isRepeated ? n : firsts.length;
  }

  /** Judges often begin with the size and the number of queens that follow. */
  private hasCountLine(firsts: Int32Array, seconds: Int32Array): boolean {
    const isCount = firsts.length > 1 && seconds[0] === firsts.length - 1 && firsts[0] === this.max;
    const { size = this.reading.statedSize ?? this.reading.loneNumber, from } = this.reading.options;
    return isCount && size === undefined && from !== "pairs" && firsts.length !== this.max + 1 - this.min;
  }

  /** One pair beside whole boards is something like "8 92", "14,200" or "took (0, 12)". */
  private isChatter(next: Piece | undefined): boolean {
    const { reading, first } = this;
    const isTold = reading.options.from !== undefined || first.isWhole || reading.purpose === "solve";
    const isBesideBoards = reading.found > 0 || next?.kind === "numbers" || next?.kind === "row";
    return (
      !isTold &&
      isBesideBoards &&
      (first.style === "" || first.style === "indexed") &&
      this.max > Math.max(2, reading.statedSize ?? 0, reading.lastSize)
    );
  }

  /** Two lines of two bits are a grid or two pairs, and the shape cannot tell. */
  private asGrid(firsts: Int32Array, seconds: Int32Array): Piece[] | undefined {
    const { reading } = this;
    const { line } = this.first;
    const bits = [0, 1].map((row) => [firsts[row], seconds[row]]);
    const isAlike =
      bits.flat().filter(Boolean).length === 2 &&
      bits.every(([row, column]) => bits[row][column] === 1) &&
      String(bits[0]) !== String(bits[1]);
    const isSameVerdict = reading.purpose === "check" && bits.flat().filter(Boolean).length >= 2;
    if (isAlike || isSameVerdict || reading.options.from === "grid")
      return bits.map(
        (cells): RowPiece => ({ kind: "row", line, layout: "spaced", cells: cells.map(String) }),
      );
    reading.add({
      kind: "error",
      line,
      error: ambiguous(line, 'this may be a grid (`from: "grid"`) or two pairs (`from: "pairs"`).'),
    });
    return undefined;
  }
}
