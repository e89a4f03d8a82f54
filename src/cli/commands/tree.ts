import { extname } from "node:path";
import { Command, Option } from "@commander-js/extra-typings";
import { drawTree, TREE_FORMATS } from "../../drawing/tree.ts";
import { limits, tree } from "../../index.ts";
import { NQueensError, quote } from "../../support/errors.ts";
import { addBoardFlags, type BoardFlags, readOneBoard } from "../board-argument.ts";
import {
  chosenMethod,
  examples,
  jsonFlag,
  methodFlag,
  optionFlag,
  outputFlag,
  seedFlag,
  whole,
} from "../flags.ts";
import { jsonLine, requireWritable, writeOutput } from "../output.ts";
import { raiseStatus, remark, STATUS } from "../status.ts";
import { seedRemark } from "./solve-output.ts";

const FORMATS = [...TREE_FORMATS, "json"] as const;
type Format = (typeof FORMATS)[number];

const FORMAT_OF_EXTENSION: Record<string, Format | undefined> = {
  "": "text",
  ".txt": "text",
  ".svg": "svg",
  ".dot": "dot",
  ".gv": "dot",
  ".json": "json",
};

function chooseFormat({
  json,
  format,
  output = "",
}: {
  json?: true;
  format?: Format;
  output?: string;
}): Format {
  if (json && format && format !== "json")
    throw new NQueensError("invalid-argument", `Give --json or --format ${format}, not both.`);
  const chosen = json ? "json" : (format ?? FORMAT_OF_EXTENSION[extname(output).toLowerCase()]);
  if (chosen) return chosen;
  const ways = "use .txt, .svg, .dot, .json or --format";
  throw new NQueensError("unsupported", `A tree cannot be written as ${quote(extname(output))}; ${ways}.`);
}

export const command = new Command("tree")
  .description("Draw the state-space tree of a search, with the paths to its solutions marked.")
  .argument("<board>", "a size, a file, or - for standard input")
  .addOption(methodFlag().default("backtracking"))
  .addOption(optionFlag())
  .option("--first", "stop the search at its first solution")
  .option("--depth <levels>", "draw only this many levels, and count the rest", whole("--depth", 0))
  .option(
    "--max-nodes <count>",
    "refuse a tree with more nodes",
    whole("--max-nodes", 1, limits.treeNodes),
    200_000,
  )
  .addOption(new Option("-f, --format <name>", "how to write the tree").choices(FORMATS))
  .addOption(outputFlag())
  .addOption(seedFlag())
  .addOption(jsonFlag())
  .addHelpText(
    "before",
    examples(
      ["tree 4", "backtracking's 33 nodes, as text"],
      ["tree 4 --method permutations -o tree.svg", "all 65 nodes, as a picture"],
      ["tree 8 --first --format dot", "up to the first solution, for Graphviz"],
      ["tree 8 --queen 1,2 --depth 2", "the top of the tree below a fixed queen"],
    ),
  )
  .action(async (word, flags) => {
    const format = chooseFormat(flags);
    const boardFlags = flags as BoardFlags;
    const board = await readOneBoard("tree", word, boardFlags, limits.treeSize);
    await requireWritable(flags.output);

    const { first, depth, maxNodes, seed } = flags;
    const result = await tree(board, { ...chosenMethod(flags), first, depth, maxNodes, seed });
    const text = format === "json" ? jsonLine(result) : drawTree(result, { format, base: boardFlags.base });
    await writeOutput(text, flags.output);
    if (result.reason) remark(result.reason.message);
    const onSeed = seedRemark(seed, result.seed, result.method);
    if (onSeed && !flags.json) remark(onSeed);
    if (result.outcome === "stuck") {
      remark(`${result.method} gave up, so the tree is unfinished.`);
      raiseStatus(STATUS.gaveUp);
    }
  });

addBoardFlags(command);
