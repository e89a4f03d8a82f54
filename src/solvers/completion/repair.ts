// Completes a large sparse board in about linear time. It can give up, but never proves anything.
// The queens that it places never attack each other: a row that finds no safe square takes one from
// other rows, which then wait their turn. Fixed queens never move.

import type { Random } from "../../base/support/random.ts";
import { IndexSet } from "../../methods/index-set.ts";
import { type Counters, TICK } from "../../methods/method.ts";
import { type Pausing, SQUARES_PER_TICK } from "../../methods/pace.ts";
import { EMPTY } from "../../problem/board.ts";
import type { OpenBoard } from "../../problem/open-board.ts";

/** How many spare columns a row tries before it takes another row's. */
const SPARE_TRIES = 32;

/** One turn in this many accepts any open square, which breaks cycles of rows that displace each other. */
const TURNS_PER_KICK = 200;

/** It gives up after testing this many squares, plus this many per free row, without a new best. */
const PATIENCE = 200_000;
const PATIENCE_PER_ROW = 500;

type RepairCounters = Pick<Counters, "squaresTested" | "placements" | "backtracks">;

class Repair {
  readonly queens: Int32Array;
  readonly spare: IndexSet;
  /** The rows without a queen. As many wait as columns are spare. */
  readonly #waiting: Int32Array;
  /** The row of the movable queen on each line, or EMPTY. */
  readonly #columnOwner: Int32Array;
  readonly #sumOwner: Int32Array;
  readonly #differenceOwner: Int32Array;
  readonly #board: OpenBoard;
  readonly #counters: RepairCounters;
  readonly #random: Random;

  constructor(board: OpenBoard, random: Random, counters: RepairCounters) {
    const { n, freeColumns } = board;
    this.#board = board;
    this.#random = random;
    this.#counters = counters;
    this.queens = board.queens.slice();
    this.#waiting = board.freeRows.slice();
    this.spare = new IndexSet(n);
    for (let at = 0; at < freeColumns.length; at++) this.spare.add(freeColumns[at]);
    this.#columnOwner = new Int32Array(n).fill(EMPTY);
    this.#sumOwner = new Int32Array(2 * n).fill(EMPTY);
    this.#differenceOwner = new Int32Array(2 * n).fill(EMPTY);
  }

  /** Gives a queen to one waiting row, which must have an open square. */
  takeTurn(): void {
    const slot = this.#random.below(this.spare.size);
    const row = this.#waiting[slot];
    let column = this.#safeSpareColumn(row);
    if (column === EMPTY) {
      column = this.#leastAttackedColumn(row);
      this.#evict(this.#columnOwner[column]);
      this.#evict(this.#sumOwner[row + column]);
      this.#evict(this.#differenceOwner[row - column + this.#board.n]);
    }
    this.spare.remove(column);
    this.#waiting[slot] = this.#waiting[this.spare.size];
    this.#setOwner(row, column, row);
    this.queens[row] = column;
    this.#counters.placements++;
  }

  #diagonalAttacks(row: number, column: number): number {
    const difference = row - column + this.#board.n;
    return (
      Number(this.#sumOwner[row + column] !== EMPTY) + Number(this.#differenceOwner[difference] !== EMPTY)
    );
  }

  #safeSpareColumn(row: number): number {
    for (let tries = Math.min(SPARE_TRIES, 2 * this.spare.size); tries > 0; tries--) {
      const column = this.spare.draw(this.#random);
      this.#counters.squaresTested++;
      if (this.#board.isOpen(row, column) && this.#diagonalAttacks(row, column) === 0) return column;
    }
    return EMPTY;
  }

  /** Scans from a random column for an open square with one attacker, or else the fewest. */
  #leastAttackedColumn(row: number): number {
    const { freeColumns } = this.#board;
    const goodEnough = this.#random.below(TURNS_PER_KICK) === 0 ? 3 : 1;
    let best = EMPTY;
    let fewest = 4;
    let at = this.#random.below(freeColumns.length);
    for (let left = freeColumns.length; left > 0 && fewest > goodEnough; left--) {
      const column = freeColumns[at];
      at = at + 1 === freeColumns.length ? 0 : at + 1;
      this.#counters.squaresTested++;
      if (!this.#board.isOpen(row, column)) continue;
      const attacks = this.#diagonalAttacks(row, column) + Number(this.#columnOwner[column] !== EMPTY);
      if (attacks < fewest) {
        fewest = attacks;
        best = column;
      }
    }
    return best;
  }

  #evict(row: number): void {
    if (row === EMPTY) return;
    const column = this.queens[row];
    this.#setOwner(row, column, EMPTY);
    this.#waiting[this.spare.size] = row;
    this.spare.add(column);
    this.#counters.backtracks++;
  }

  #setOwner(row: number, column: number, owner: number): void {
    this.#columnOwner[column] = owner;
    this.#sumOwner[row + column] = owner;
    this.#differenceOwner[row - column + this.#board.n] = owner;
  }
}

/** For a board whose fixed queens are sound and that has no empty row. Undefined if it gives up. */
export function* repair(
  board: OpenBoard,
  random: Random,
  counters: RepairCounters,
): Pausing<Int32Array | undefined> {
  const state = new Repair(board, random, counters);
  const patience = PATIENCE + PATIENCE_PER_ROW * board.freeRows.length;
  let fewestWaiting = state.spare.size;
  let testedAtBest = counters.squaresTested;
  let testedAtTick = counters.squaresTested;
  while (state.spare.size > 0) {
    state.takeTurn();
    if (state.spare.size < fewestWaiting) {
      fewestWaiting = state.spare.size;
      testedAtBest = counters.squaresTested;
    } else if (counters.squaresTested - testedAtBest > patience) return undefined;
    // These tests miss the cache, so they are slower than most.
    if (counters.squaresTested - testedAtTick < SQUARES_PER_TICK / 4) continue;
    testedAtTick = counters.squaresTested;
    yield TICK;
  }
  return state.queens;
}
