import { chooseThreads } from "../base/platform/threads.ts";
import { requireChoice, requireSeconds, requireWhole } from "../base/support/arguments.ts";
import { NQueensError } from "../base/support/errors.ts";
import { limits } from "../base/support/limits.ts";
import { checkKeys, checkOptions } from "../base/support/options.ts";
import { chooseSeed } from "../base/support/random.ts";
import { groupDigits, quote } from "../base/support/text.ts";
import { type Board, type BoardInput, toAnyBoard, toBoard } from "../problem/board.ts";
import type { ExperimentProgress } from "./clock.ts";
import type { Comparison, ComparisonRow, Goal } from "./comparison.ts";
import { parseSizes, requireFewBoards } from "./sizes.ts";

export interface CompareOptions {
  /** Each is a name or a module's path, with any settings: "hill-climbing:restarts=0". */
  methods: readonly string[];
  /** A list, or text such as "4..12,20". Give either `sizes` or `boards`. */
  sizes?: readonly number[] | string;
  boards?: readonly { name: string; board: BoardInput }[];
  /** Runs of each method on each board; 10 unless given. */
  runs?: number;
  seed?: number;
  /** Seconds for each run; 5 unless given. */
  timeout?: number;
  /** Time the search for one solution (the default), or for all. */
  goal?: Goal;
  /** Try a method's larger sizes even after it has timed out. */
  keepGoing?: boolean;
  /** Runs made at once; 1 unless given, since runs that share a machine disturb each other's times. */
  threads?: number;
  /** Stops the comparison, which then resolves with the rows that were finished. */
  signal?: AbortSignal;
  /** Gets each row as it is finished, and the comparison so far. */
  onRow?: (row: ComparisonRow, soFar: Comparison) => void;
  onProgress?: (progress: ExperimentProgress) => void;
}

export interface NamedBoard {
  /** Null for a plain size. */
  name: string | null;
  board: Board;
}

export interface CompareSettings extends Pick<Comparison, "goal" | "runs" | "seed" | "timeout" | "threads"> {
  labels: string[];
  boards: NamedBoard[];
}

/** Every trial is kept, so this bounds the memory and the JSON. */
export const MAX_TRIALS = 1_000_000;
const MAX_METHODS = 500;
/** JSON cannot hold Infinity. */
const MAX_TIMEOUT = 1_000_000;

const refuse = (option: string, message: string) => new NQueensError("invalid-argument", message, { option });

function requireItems<Item>(name: string, list: readonly Item[] | undefined): readonly Item[] {
  if (Array.isArray(list) && list.length > 0) return list;
  throw refuse(
    name,
    `The ${name} must be a list of one or more, not ${Array.isArray(list) ? "an empty one" : quote(list)}.`,
  );
}

const instead = (method: unknown) =>
  Object(method) === method
    ? "an object or a function. Each method runs in a worker, which can only load it from a module"
    : quote(method);

function labelsOf(methods: readonly string[]): string[] {
  requireWhole(["The number of methods", "methods"], requireItems("methods", methods).length, 1, MAX_METHODS);
  return methods.map((method, at) => {
    if (typeof method !== "string")
      throw refuse("methods", `methods[${at}] must be a name or a module's path, not ${instead(method)}.`);
    if (methods.indexOf(method) < at) throw refuse("methods", `The method ${quote(method)} is named twice.`);
    return method;
  });
}

export function boardsOf({ sizes, boards }: Pick<CompareOptions, "sizes" | "boards">): NamedBoard[] {
  if ((sizes === undefined) === (boards === undefined))
    throw refuse("sizes", "Give either sizes or boards to run on.");
  if (boards) {
    return requireItems("boards", boards).map((entry, at) => {
      if (typeof entry?.name !== "string")
        throw refuse("boards", `boards[${at}] must be an object with a name and a board.`);
      checkKeys(`boards[${at}] has no field`, entry, ["name", "board"]);
      return { name: entry.name, board: toAnyBoard(entry.board, 1) };
    });
  }
  const list = requireItems("sizes", typeof sizes === "string" ? parseSizes(sizes) : sizes);
  const distinct = new Set(list.map((n) => requireWhole(["A size", "sizes"], n, 1, limits.size)));
  return [...distinct].sort((a, b) => a - b).map((n) => ({ name: null, board: toBoard(n) }));
}

export const timeoutOf = ({ timeout }: { timeout?: number }) =>
  Math.min(requireSeconds(["The timeout", "timeout"], timeout ?? 5), MAX_TIMEOUT);

/** Checks the options, and fills in the defaults. */
export function settingsOf(options: CompareOptions): CompareSettings {
  checkOptions("compare", options);
  // `run` is an option too, but as a number it is a slip.
  if (typeof (options as { run?: unknown } | undefined)?.run === "number")
    throw refuse("runs", 'compare has no option "run". Did you mean runs?');
  const labels = labelsOf(options?.methods);
  const boards = boardsOf(options);
  const runs = requireWhole(["The number of runs", "runs"], options.runs ?? 10, 1, limits.runs);
  requireFewBoards(boards.length);
  const trials = labels.length * boards.length * runs;
  if (trials > MAX_TRIALS) {
    const counts = `${groupDigits(MAX_TRIALS)} runs in all, not ${groupDigits(trials)}`;
    throw new NQueensError("too-large", `A comparison makes up to ${counts}.`, { option: "runs" });
  }
  return {
    labels,
    boards,
    goal: requireChoice(["The goal", "goal"], options.goal ?? "one", ["one", "all"]),
    runs,
    seed: chooseSeed(options.seed),
    timeout: timeoutOf(options),
    threads: chooseThreads(options.threads ?? 1),
  };
}
