// Deductions as plain data, each with its sentence.
import { counted, listAll } from "../../base/support/text.ts";
import { compareSquares, squareName } from "../../problem/board.ts";
import type { LinePrices } from "../../problem/prices.ts";
import type { LineKind, Shape, Square } from "../../problem/problem.ts";
import { cellsOf } from "../../problem/rules.ts";
import { after, type Case, type Deduction, joinLines } from "./deduction.ts";
import { shortestFirst } from "./direct-rules.ts";
import type { Grid, Line, Position } from "./grid.ts";
import { isDiagonal, LineNames } from "./line-names.ts";
import { both, countShared, listShared, type SquareSet, without } from "./square-set.ts";

export interface ExplainedLine {
  kind: LineKind;
  /** As the text has it: "row 3". */
  name: string;
  squares: Square[];
}

/** A queen that is only supposed, the free squares that she attacks, and the steps to a contradiction. */
export interface ExplainedCase {
  queen: Square;
  text: string;
  removes: Square[];
  steps: ExplainedStep[];
}

export interface ExplainedStep {
  rule: Deduction["rule"] | "prices" | "fork" | "mistake" | "limit";
  text: string;
  places: Square[];
  /** The free squares that it rules out. For a new queen, those that she attacks. */
  removes: Square[];
  /** The squares that the reason rests on. */
  highlights: Square[];
  /** The lines that it argues from. For `confined`, k lines and then the k that hold their free squares. */
  lines: ExplainedLine[];
  cases?: ExplainedCase[];
  prices?: LinePrices;
}

/** A step that changes nothing on the board. */
export const remarkStep = (
  rule: ExplainedStep["rule"],
  text: string,
  highlights: Square[] = [],
): ExplainedStep => ({
  rule,
  text,
  places: [],
  removes: [],
  highlights,
  lines: [],
});

/** A chain is one sentence, but each step within cases counts. */
export const countSteps = (steps: readonly ExplainedStep[]): number =>
  steps.reduce(
    (count, { rule, cases = [] }) =>
      count + 1 + (rule === "cases" ? countSteps(cases.flatMap((one) => one.steps)) : 0),
    0,
  );

const capitalised = (text: string) => text[0].toUpperCase() + text.slice(1);

const those = (count: number) => (count === 1 ? "that square is" : "those squares are");

/** Tells pruned deductions. They are replayed, since a dropped step leaves its squares free. */
export class Narrator {
  readonly #grid: Grid;
  readonly #shape: Shape;
  readonly #base: number;
  readonly #names: LineNames;

  constructor(grid: Grid, shape: Shape, base: number) {
    this.#grid = grid;
    this.#shape = shape;
    this.#base = base;
    this.#names = new LineNames(shape, base);
  }

  tell(deductions: readonly Deduction[], start = this.#grid.start) {
    let end = start;
    const steps = deductions.map((found) => {
      const deduction = this.#narrowed(found, end);
      const step = this.#step(deduction, end, start !== this.#grid.start);
      end = after(this.#grid, end, deduction);
      return step;
    });
    return { steps, end };
  }

  /** Where two solutions, given by the board's own numbers, differ: in the shortest line, if one is due. */
  fork(position: Position, solutions: readonly (readonly number[])[]): ExplainedStep {
    const [first, second] = solutions.map((solution) => this.#grid.setOfBoard(solution));
    const [onlyFirst, onlySecond] = [without(first, second), without(second, first)];
    const line = shortestFirst(position.due, position).find(({ set }) => countShared(set, onlyFirst) > 0);
    const squares = [onlyFirst, onlySecond]
      .map((only) => this.#squares(only, line?.set)[0])
      .sort(compareSquares);
    const [one, other] = squares.map((square) => this.#name(square));
    const text = line
      ? `The solutions part in ${this.#names.of(line)}: one has its queen on ${one}, and another on ${other}.`
      : `The solutions part here: one has a queen on ${one}, and another leaves that square empty but has one on ${other}.`;
    return { ...remarkStep("fork", text, squares), lines: this.#lines(line ? [line] : []) };
  }

  /** If a dropped step has left more of its line free, an attack rules out less. */
  #narrowed(deduction: Deduction, { free }: Position): Deduction {
    const { rule, lines, closes } = deduction;
    if (rule !== "attack") return deduction;
    return { ...deduction, closes: this.#grid.attackingAll(listShared(lines[0].set, free), closes) };
  }

  #squares(set: SquareSet, among = set): Square[] {
    const onBoard = listShared(set, among).map((square) => this.#grid.onBoard[square]);
    return cellsOf(this.#shape, onBoard);
  }

  #square(square: number): Square {
    return cellsOf(this.#shape, [this.#grid.onBoard[square]])[0];
  }

  #name(square: Square): string {
    return squareName(square, this.#base);
  }

  #list(squares: readonly Square[], conjunction?: string): string {
    const names = squares.map((square) => this.#name(square));
    return listAll(names, conjunction);
  }

  #lines(lines: readonly Line[]): ExplainedLine[] {
    return lines.map((line) => ({
      kind: line.kind,
      name: this.#names.of(line),
      squares: cellsOf(this.#shape, line.onBoard),
    }));
  }

  #attackedBy(queen: number, { free }: Position): Square[] {
    return this.#squares(without(this.#grid.attacked(queen), this.#grid.setOf([queen])), free);
  }

  #case({ queen, steps }: Case, position: Position): ExplainedCase {
    return {
      queen: this.#square(queen),
      text: `Suppose that a queen stands on ${this.#name(this.#square(queen))}.`,
      removes: this.#attackedBy(queen, position),
      steps: this.tell(steps, this.#grid.place(position, queen)).steps,
    };
  }

  #step(deduction: Deduction, position: Position, isSupposed: boolean): ExplainedStep {
    const { rule, lines, within = [], queen, closes, cases } = deduction;
    const { free } = position;
    const step: ExplainedStep = {
      rule,
      text: "",
      places: queen === undefined ? [] : [this.#square(queen)],
      removes: queen === undefined ? this.#squares(closes, free) : this.#attackedBy(queen, position),
      highlights: this.#squares(joinLines(this.#grid, lines), free),
      lines: this.#lines([...lines, ...within]),
      ...(cases && { cases: cases.map((each) => this.#case(each, position)) }),
    };
    if (rule === "contradiction") step.highlights = step.lines[0]?.squares ?? this.#squares(free);
    if (rule === "chain")
      step.highlights = step.cases?.[0].steps.flatMap(({ highlights }) => highlights) ?? [];
    const reason = capitalised(this.#reason(deduction, position, step));
    const isLast = rule === "single" && position.needed === 1;
    const failure = isSupposed ? "So this case fails." : "So there is no solution.";
    const ending = rule === "contradiction" ? failure : isLast && "That solves the board.";
    step.text = [this.#whyDue(deduction, position), reason, ending].filter(Boolean).join(" ");
    return step;
  }

  /** Unless it is plain that its lines need a queen each, a step first says why they do. */
  #whyDue({ rule, lines, cases = [] }: Deduction, { needed }: Position): string {
    const { goesByCount, families } = this.#grid;
    const argued =
      rule === "cases"
        ? []
        : [...lines, ...cases.flatMap(({ steps }) => steps.flatMap((step) => step.lines))];
    const line = argued.find(({ kind }) => goesByCount || this.#shape.rules?.walls || isDiagonal(kind));
    if (!line) return "";
    if (rule === "chain")
      return "Each line named here needs a queen, since there is none of its kind to spare.";
    const some = (count: number) => this.#names.counted(count, line.kind);
    if (!goesByCount) {
      const { length } = families[line.family];
      return `There ${length === 1 ? "is" : "are"} only ${some(length)} for ${counted(length, "queen")}, so each gets one.`;
    }
    return needed === 1
      ? `One more queen is needed, and only ${some(1)} has room for her.`
      : `Only ${some(needed)} have room for the ${needed} missing queens, so each gets one.`;
  }

  #shortage(family: number, { free, needed }: Position): string {
    const live = this.#grid.liveLines(family, free);
    const room =
      live.length === 0 ? "no free square" : `room in only ${this.#names.counted(live.length, live[0].kind)}`;
    return `${room} for ${counted(needed, "more queen")}`;
  }

  #reason(deduction: Deduction, position: Position, step: ExplainedStep): string {
    const { rule, lines, within = [], before } = deduction;
    const { places, removes, highlights } = step;
    const subject = this.#names.ofAll(lines);
    if (rule === "single")
      return `${subject} has only one free square, so a queen goes on ${this.#list(places)}.`;
    if (rule === "attack") return this.#attackReason(deduction, position, step);
    if (rule === "chain") return this.#chainReason(deduction.cases?.[0] as Case, position);
    if (rule === "confined") {
      const others = this.#names.ofAll(within);
      return `${subject} need ${counted(lines.length, "queen")}, and all their free squares lie in ${others}. No other queen fits there, which rules out ${this.#list(removes)}.`;
    }
    if (rule === "cases") {
      const choices = `${subject} has room for a queen on ${this.#list(highlights, "or")}.`;
      const tried = removes.length === highlights.length ? "each" : this.#list(removes);
      const result =
        removes.length === 1
          ? ": that case ends in a contradiction, so it is"
          : " in turn: every case ends in a contradiction, so they are";
      return `${choices} Try ${tried}${result} ruled out.`;
    }
    if (before.shortFamily !== undefined) return `there is ${this.#shortage(before.shortFamily, position)}.`;
    return `${subject} needs a queen, but has no free square left.`;
  }

  #attackReason({ lines: [line], closes }: Deduction, { free }: Position, step: ExplainedStep): string {
    const { removes, highlights } = step;
    const [own, closed] = [both(line.set, free), both(closes, free)];
    const [first] = listShared(own, own);
    const shared = this.#grid.families
      .map((lines, family) => lines[this.#grid.lineOf(first, family)])
      .find(
        ({ set }) => countShared(set, own) + countShared(set, closed) === highlights.length + removes.length,
      );
    const name = this.#names.of(line);
    if (shared)
      return `${name} needs a queen, and all its free squares lie in ${this.#names.of(shared)}. No other queen fits there, which rules out ${this.#list(removes)}.`;
    const all = highlights.length === 2 ? "both" : "all of them";
    return `${name} needs a queen on ${this.#list(highlights, "or")}. A queen on ${this.#list(removes, "or")} would attack ${all}, so ${those(removes.length)} ruled out.`;
  }

  #chainReason({ queen, steps }: Case, position: Position): string {
    const forced = steps.slice(0, -1);
    const { end } = this.tell(forced, this.#grid.place(position, queen));
    const [{ before, lines }] = steps.slice(-1);
    const links = forced.map(
      (step) =>
        `the queen of ${this.#names.of(step.lines[0])} onto ${this.#name(this.#square(step.queen as number))}`,
    );
    const left =
      before.shortFamily === undefined
        ? `${this.#names.of(lines[0])} without a free square`
        : this.#shortage(before.shortFamily, end);
    const effect = links.length > 0 ? `force ${links.join(", then ")}, and leave` : "leave";
    const name = this.#name(this.#square(queen));
    return `A queen on ${name} would ${effect} ${left}. So ${name} is ruled out.`;
  }
}
