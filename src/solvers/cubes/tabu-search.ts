import type { Random } from "../../base/support/random.ts";
import { IndexSet } from "../../methods/index-set.ts";
import { type Cell, cellAt, cellCount, numberOf, type Problem, roomBehind } from "../../problem/problem.ts";
import type { SearchState, Stage } from "./cube.ts";

/** On boards up to this many cells, each cell's attacks are worked out once and kept. */
const MAX_CACHED_CELLS = 20_000;

/** Peaceful queens, with the empty cells that no queen attacks and those that exactly one does. */
class PeacefulBoard {
  readonly queens: IndexSet;
  readonly free: IndexSet;
  readonly attackedOnce: IndexSet;
  /** Cells looked at so far. */
  work = 0;
  readonly #cube: Problem;
  readonly #rays: { direction: Cell; opposite: Cell; stride: number }[];
  readonly #attackers: Int32Array;
  /** The exclusive or of a cell's attackers, which names a lone one. */
  readonly #attackerBits: Int32Array;
  readonly #cache: (number[] | undefined)[];

  constructor(cube: Problem) {
    const cells = cellCount(cube);
    this.#cube = cube;
    this.#rays = cube.moves.slides.map(([, direction]) => ({
      direction,
      opposite: direction.map((step) => -step),
      stride: numberOf(cube, direction),
    }));
    this.queens = new IndexSet(cells);
    this.free = new IndexSet(cells);
    this.attackedOnce = new IndexSet(cells);
    this.#attackers = new Int32Array(cells);
    this.#attackerBits = new Int32Array(cells);
    this.#cache = new Array(cells <= MAX_CACHED_CELLS ? cells : 0);
    for (let cell = 0; cell < cells; cell++) this.free.add(cell);
  }

  /** Puts a queen on an empty cell, and gives the cells of those that had to make way. */
  force(cell: number): number[] {
    let evicted: number[] = [];
    if (this.#attackers[cell] === 1) evicted = [this.#attackerBits[cell]];
    else if (this.#attackers[cell] > 1)
      evicted = this.#attackedFrom(cell).filter((at) => this.queens.has(at));
    for (const queen of evicted) this.#remove(queen);
    this.free.remove(cell);
    this.queens.add(cell);
    for (const target of this.#attackedFrom(cell)) {
      const count = ++this.#attackers[target];
      this.#attackerBits[target] ^= cell;
      if (count === 2) this.attackedOnce.remove(target);
      if (count !== 1) continue;
      this.free.remove(target);
      this.attackedOnce.add(target);
    }
    return evicted;
  }

  #remove(cell: number): void {
    this.queens.remove(cell);
    this.free.add(cell);
    for (const target of this.#attackedFrom(cell)) {
      const count = --this.#attackers[target];
      this.#attackerBits[target] ^= cell;
      if (count === 1) this.attackedOnce.add(target);
      if (count !== 0) continue;
      this.attackedOnce.remove(target);
      this.free.add(target);
    }
  }

  #attackedFrom(index: number): number[] {
    const targets = this.#cache[index] ?? this.#walkLines(index);
    if (index < this.#cache.length) this.#cache[index] = targets;
    this.work += targets.length;
    return targets;
  }

  #walkLines(index: number): number[] {
    const cell = cellAt(this.#cube, index);
    const targets: number[] = [];
    for (const { direction, opposite, stride } of this.#rays) {
      const ahead = roomBehind(this.#cube, cell, opposite);
      for (let step = -roomBehind(this.#cube, cell, direction); step <= ahead; step++)
        if (step !== 0) targets.push((index + step * stride) | 0);
    }
    this.work += 2 * targets.length + this.#rays.length * this.#cube.sides.length;
    return targets;
  }
}

/** Cells looked at between two yields. */
const WORK_PER_TICK = 2 ** 18;

/** A queen that makes way may not come back for up to this many moves. */
const TENURE = 10;
const DRAWS = 8;
/** One move in this many, per queen on the board, goes to any cell at all. */
const KICK_PERIOD = 20;

/**
 * Looks for ever for a larger placement than `state.best`, starting from it. It adds a queen where it
 * can, else trades one queen for another, and now and then forces one in at the cost of several.
 */
export function* tabuSearch(cube: Problem, state: SearchState, random: Random): Stage {
  const board = new PeacefulBoard(cube);
  const { queens, free, attackedOnce } = board;
  const { counters } = state;
  const bannedUntil = new Float64Array(cellCount(cube));
  const start = [...state.best];

  function drawAllowed(cells: IndexSet): number | undefined {
    for (let draw = 0; draw < DRAWS && cells.size > 0; draw++) {
      const cell = cells.draw(random);
      if (bannedUntil[cell] <= counters.moves) return cell;
    }
    return undefined;
  }

  function choose(): number {
    const safe = drawAllowed(free);
    if (safe !== undefined) return safe;
    const isKick = random.below(KICK_PERIOD * queens.size) === 0;
    return (isKick ? undefined : drawAllowed(attackedOnce)) ?? random.below(bannedUntil.length);
  }

  for (;;) {
    const cell = start.pop() ?? choose();
    if (queens.has(cell)) continue;
    for (const evicted of board.force(cell)) bannedUntil[evicted] = counters.moves + 2 + random.below(TENURE);
    counters.moves++;
    // While free cells are left the placement is still growing, so copying it can wait for the tick.
    const isTickDue = board.work >= WORK_PER_TICK;
    if (queens.size > state.best.length && (free.size === 0 || isTickDue || queens.size < 1000))
      state.best = Array.from(queens.members.subarray(0, queens.size));
    if (!isTickDue) continue;
    board.work = 0;
    yield;
  }
}
