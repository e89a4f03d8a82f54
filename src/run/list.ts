import { requireWhole } from "../base/support/arguments.ts";
import { checkOptions } from "../base/support/options.ts";
import { counted } from "../base/support/text.ts";
import type { Outcome } from "../methods/method.ts";
import type { BoardInput } from "../problem/board.ts";
import { toAnyBoard } from "../problem/board.ts";
import { compareSolutions } from "../problem/symmetry.ts";
import { type ListFormatOptions, listWriter } from "../text/notation/format-list.ts";
import { type RunOptions, runInTurns } from "./open-method.ts";
import { requireListable, type SolutionsOptions } from "./solutions.ts";

export interface ListOptions
  extends SolutionsOptions,
    ListFormatOptions,
    Pick<RunOptions, "limit" | "timeout" | "threads" | "signal"> {
  /** Gets a sentence if the list is not whole, or not in lexicographic order, and on how each board of a group was made. */
  onNotice?: (text: string) => void;
}

/**
 * The solutions as one document, in chunks of text or bytes, as they are found. The generator returns how the
 * search ended: after `stuck` or `timeout`, the list is unfinished.
 */
export async function* listChunks(
  input: BoardInput,
  settings: ListOptions = {},
): AsyncGenerator<string | Uint8Array, Outcome, void> {
  checkOptions("listChunks", settings);
  const { method, options, fundamental, limit, timeout, threads, signal, onNotice } = settings;
  const board = toAnyBoard(input, 1);
  const writer = listWriter(board, { ...settings, classSizes: fundamental && settings.classSizes });
  if (limit !== undefined) requireWhole(["The limit", "limit"], limit, 0);
  /** A group of solutions comes in no order, and is small enough to sort. */
  const group: { queens: Int32Array; recipe?: string }[] = [];
  const onLoaded: RunOptions["onLoaded"] = (facts) => {
    requireListable(facts, board, fundamental);
    if (facts.findsGroup) {
      onNotice?.(`This is the group of solutions that ${facts.name} finds, not every solution.`);
      return { onSolution: (queens, recipe) => group.push({ queens: Int32Array.from(queens), recipe }) };
    }
    if (!facts.can.ordered) onNotice?.(`${facts.name} lists in its own order, not the lexicographic one.`);
    return { onSolution: writer.add, limit, fundamental, untimedBreaks: false };
  };
  const turns = runInTurns(board, { method, options, timeout, threads, signal, goal: "all", onLoaded });
  try {
    let turn = await turns.next();
    for (; !turn.done; turn = await turns.next()) yield* writer.take();
    group.sort((one, other) => compareSolutions(one.queens, other.queens));
    for (const [at, { queens, recipe }] of group.slice(0, limit).entries()) {
      if (recipe) onNotice?.(`Board ${at + 1} is ${recipe}.`);
      writer.add(queens);
    }
    yield* writer.take();
    const { outcome, solutions } = turn.value;
    if (outcome === "stuck" || outcome === "timeout")
      onNotice?.(`${outcome}: the list is unfinished after ${counted(solutions, "solution")}.`);
    return outcome;
  } finally {
    await turns.return(undefined as never);
  }
}
