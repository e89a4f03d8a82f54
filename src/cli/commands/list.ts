import { Command } from "@commander-js/extra-typings";
import { type Board, MAX_SIZE } from "../../board/board.ts";
import type { Method } from "../../methods/method.ts";
import { defaultMethod } from "../../run/default-method.ts";
import { runMethod } from "../../run/driver.ts";
import { loadMethod } from "../../run/load-method.ts";
import { requireSolution } from "../../run/outcome.ts";
import { divertPrints } from "../../run/prints.ts";
import { beginListing, findsGroup, type Listing } from "../../run/solutions.ts";
import { NQueensError } from "../../support/errors.ts";
import { addBoardFlags, type BoardFlags, readOneBoard } from "../board-argument.ts";
import { askedFormat, formatFlag } from "../board-output.ts";
import {
  chosenMethod,
  examples,
  jsonFlag,
  methodFlag,
  optionFlag,
  outputFlag,
  threadsFlag,
  timeoutFlag,
  whole,
} from "../flags.ts";
import { writeOutput } from "../output.ts";
import { interruptibly, isOwnMethod } from "../own-method.ts";
import { remark } from "../status.ts";
import { listChunks } from "./list-output.ts";

interface ListFlags {
  method?: string;
  option?: string[];
  fundamental?: boolean;
  threads?: number;
  timeout?: number;
}

function* inOrder(found: Int32Array[], isWhole: boolean): Listing {
  const firstDifference = (a: Int32Array, b: Int32Array) => a.findIndex((column, row) => column !== b[row]);
  yield* found.sort((a, b) => a[firstDifference(a, b)] - b[firstDifference(a, b)]);
  return isWhole;
}

/** A user's module has every board checked, as in `solve` and `count`. */
function* checked(listing: Listing, board: Board, method: Method): Listing {
  for (;;) {
    const next = listing.next();
    if (next.done) return next.value;
    if (next.value) requireSolution(method, board, next.value);
    yield next.value;
  }
}

async function startListing(board: Board, flags: ListFlags): Promise<Listing> {
  const { fundamental, threads, timeout } = flags;
  const { method: name = defaultMethod(board, { goal: "all" }), options } = chosenMethod(flags);
  const method = await loadMethod(name);
  if (findsGroup(method) && !fundamental) {
    remark(`This is the group of solutions that ${method.name} finds, not every solution.`);
    const found: Int32Array[] = [];
    const settings = { method: name, options, threads, timeout };
    const { outcome } = await runMethod(board, {
      ...settings,
      goal: "all",
      onSolution: (queens) => found.push(queens),
    });
    return inOrder(found, outcome === "solved" || outcome === "impossible");
  }
  const listing = beginListing(method, board, { fundamental, options });
  if (!method.can.ordered) remark(`${method.name} lists in its own order, not the lexicographic one.`);
  return isOwnMethod(flags) ? checked(listing, board, method) : listing;
}

export const command = new Command("list")
  .description("List every solution in lexicographic order, one per line, as it is found.")
  .argument("<board>", "a size, a file, or - for standard input")
  .option("--fundamental", "only the least of each class of rotations and reflections, with the class's size")
  .option("--limit <count>", "stop after this many", whole("--limit", 0))
  .addOption(methodFlag())
  .addOption(optionFlag())
  .addOption(timeoutFlag())
  .addOption(threadsFlag())
  .addOption(formatFlag())
  .addOption(outputFlag())
  .addOption(jsonFlag().conflicts("format"))
  .addHelpText(
    "before",
    examples(
      ["list 8", "all 92, as the column of each row's queen"],
      ["list 8 --fundamental", "the 12 that differ up to symmetry"],
      ["list 8 --queen 1,1 --format unicode", "those with a queen in the corner, drawn"],
      ["list 20 --limit 1000 --output some.csv", "the first thousand, for a spreadsheet"],
    ),
  )
  .action(async (word, flags) => {
    const board = await readOneBoard("list", word, flags as BoardFlags, MAX_SIZE);
    const format = flags.json ? "json" : (askedFormat(flags) ?? "list");
    if (format === "svg") throw new NQueensError("unsupported", "The svg format holds only one board.");
    // --json promises bare arrays; `--format json` is free to add the class's size.
    const withClassSizes = flags.fundamental && !flags.json;
    if (isOwnMethod(flags)) divertPrints();
    const chunks = listChunks(await startListing(board, flags), board.n, {
      ...flags,
      format,
      withClassSizes,
    });
    await writeOutput(isOwnMethod(flags) ? interruptibly(chunks) : chunks, flags.output);
  });

addBoardFlags(command);
