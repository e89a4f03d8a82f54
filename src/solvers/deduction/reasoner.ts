// Takes the easiest step again and again. Where the direct rules end, it supposes a queen and refutes her.
import { TICK } from "../../methods/method.ts";
import { Pace, type Pausing } from "../../methods/pace.ts";
import { after, type Case, DEFAULT_EFFORT, type Deduction, LEVELS, levelOf, prune } from "./deduction.ts";
import { findAttack, findConfined, listForced, shortestFirst } from "./direct-rules.ts";
import type { Grid, Line, Position } from "./grid.ts";
import { both, countShared, either, listShared, type SquareSet, without } from "./square-set.ts";

/** A person finds a chain without a pencil: it starts in a line with few free squares, and forces few queens. */
const CHAIN = { choices: 3, queens: 2 };

/** On a large board a step is dear, so the effort also limits the words of sets that are read. */
const WORK_PER_STEP = 300_000;

/** About what each rule costs, in looks at all lines. */
const SCANS = { attack: 10, confined: 100 };

export interface ProofOptions {
  effort?: number;
  /** The hardest level whose rules may be used. */
  level?: number;
  /**
   * The queens that a search has found in every solution, by the board's own numbers, or null if there is no solution.
   * Without this there are no cases, since they are tried only where they will succeed.
   */
  common?: readonly number[] | null;
}

export interface Proof {
  /** Only those that the contradiction or the queens need. */
  readonly steps: Deduction[];
  /** The position after all steps that were tried. */
  readonly end: Position;
  readonly isEffortSpent: boolean;
  /** The hardest level that had to be tried. If the proof is unfinished, the rest may be harder still. */
  readonly levelTried: number;
}

export const isRefuted = (steps: readonly Deduction[]): boolean => steps.at(-1)?.rule === "contradiction";

class Reasoner {
  /** Whether all easier rules have failed at some point. */
  needsCases = false;
  readonly #grid: Grid;
  readonly #level: number;
  readonly #pace = new Pace();
  readonly #workPerScan: number;
  #scans = 0;
  #stepsLeft: number;
  #workLeft: number;

  constructor(grid: Grid, { effort = DEFAULT_EFFORT, level = LEVELS.cases }: ProofOptions) {
    this.#grid = grid;
    this.#level = level;
    const lines = grid.goesByCount ? grid.families.flat() : grid.start.due;
    this.#workPerScan = lines.length * (grid.none.length + 4);
    this.#stepsLeft = effort;
    this.#workLeft = effort * WORK_PER_STEP;
  }

  get isSpent(): boolean {
    return this.#stepsLeft <= 0 || this.#workLeft <= 0;
  }

  /** Goes on until a contradiction, the goal, or the end of the rules or the effort. `wrong` is in no solution. */
  *deduce(start: Position, wrong?: SquareSet, isDone?: (position: Position) => boolean) {
    const steps: Deduction[] = [];
    let end = start;
    while (!isDone?.(end) && !isRefuted(steps) && !this.isSpent) {
      const step: Deduction | undefined = yield* this.#easiest(end, wrong);
      if (!step) break;
      this.#stepsLeft--;
      steps.push(step);
      end = after(this.#grid, end, step);
    }
    return { steps, end };
  }

  #isTickDue(): boolean {
    const work = this.#scans * this.#workPerScan;
    this.#scans = 0;
    this.#workLeft -= work;
    return this.#pace.isDueAfter(work);
  }

  *#easiest(position: Position, wrong: SquareSet | undefined): Pausing<Deduction | undefined> {
    const [grid, level] = [this.#grid, this.#level];
    if (this.#isTickDue()) yield TICK;
    this.#scans += SCANS.attack;
    let step = listForced(grid, position).at(0);
    if (level >= LEVELS.attack) step ??= findAttack(grid, position);
    if (step || level < LEVELS.confined) return step;
    this.#scans += SCANS.confined;
    step = findConfined(grid, position) ?? (yield* this.#findChain(position));
    if (step || this.isSpent) return step;
    this.needsCases = true;
    return wrong && (yield* this.#findCases(position, wrong));
  }

  /** The due lines, or else those of the family that has the fewest. A short line is the nearest to its queen. */
  #linesToTry(position: Position): Line[] {
    const grid = this.#grid;
    if (position.due.length > 0) return shortestFirst(position.due, position);
    const live = grid.families.map((_, family) => grid.liveLines(family, position.free));
    return shortestFirst(live.sort((one, other) => one.length - other.length)[0], position);
  }

  /** A contradiction after at most this many forced queens. */
  #chainFrom(position: Position, queens: number): Deduction[] | undefined {
    this.#scans++;
    for (const step of listForced(this.#grid, position)) {
      if (step.rule === "contradiction") return [step];
      const rest = queens > 0 && this.#chainFrom(after(this.#grid, position, step), queens - 1);
      if (rest) return [step, ...rest];
    }
    return undefined;
  }

  *#findChain(before: Position): Pausing<Deduction | undefined> {
    const grid = this.#grid;
    const choices = this.#linesToTry(before).map(({ set }) => listShared(set, before.free));
    for (const queen of new Set(choices.filter(({ length }) => length <= CHAIN.choices).flat())) {
      const supposed = grid.place(before, queen);
      let steps = this.#chainFrom(supposed, CHAIN.queens);
      if (steps) {
        if (steps.length > CHAIN.queens) steps = this.#chainFrom(supposed, CHAIN.queens - 1) ?? steps;
        return { rule: "chain", before, lines: [], closes: grid.setOf([queen]), cases: [{ queen, steps }] };
      }
      if (this.#isTickDue()) yield TICK;
      if (this.isSpent) break;
    }
    return undefined;
  }

  /** Refutes each wrong square of the shortest line that has at most one other. */
  *#findCases(before: Position, wrong: SquareSet): Pausing<Deduction | undefined> {
    const grid = this.#grid;
    const [doubted, others] = [both(before.free, wrong), without(before.free, wrong)];
    const line = this.#linesToTry(before).find(
      ({ set }) => countShared(set, doubted) > 0 && countShared(set, others) <= 1,
    );
    if (!line) return undefined;
    const queens = listShared(line.set, doubted);
    const cases: Case[] = [];
    for (const queen of queens) {
      const { steps } = yield* this.deduce(grid.place(before, queen), before.free);
      if (!isRefuted(steps)) return undefined;
      cases.push({ queen, steps: prune(grid, steps).steps });
    }
    return { rule: "cases", before, lines: [line], closes: grid.setOf(queens), cases };
  }
}

/** The squares that the common queens show to be in no solution. */
function wrongSquares(grid: Grid, common: SquareSet): SquareSet {
  const queens = listShared(common, common);
  const isWhole = queens.length === grid.start.needed;
  const covered = isWhole
    ? grid.start.free
    : queens.map((queen) => grid.attacked(queen)).reduce(either, grid.none);
  return without(covered, common);
}

/** Deduces the common queens or a contradiction. If it is told of neither, it deduces all that the rules can. */
export function* prove(grid: Grid, options: ProofOptions = {}): Pausing<Proof> {
  const reasoner = new Reasoner(grid, options);
  const common = options.common && grid.setOfBoard(options.common);
  const wrong = common === null ? grid.start.free : common && wrongSquares(grid, common);
  const isDone = ({ free, needed }: Position) => (common ? countShared(common, free) : needed) === 0;
  const { steps, end } = yield* reasoner.deduce(grid.start, wrong, isDone);
  const isGoal = isRefuted(steps) ? undefined : ({ queen }: Deduction) => queen !== undefined;
  const isEffortSpent = reasoner.isSpent && !isRefuted(steps) && !isDone(end);
  const levelTried = reasoner.needsCases ? LEVELS.cases : levelOf(steps);
  return { steps: prune(grid, steps, isGoal).steps, end, isEffortSpent, levelTried };
}
