import { drawTree } from "../../drawing.ts";
import { limits, tree } from "../../index.ts";
import { addBoardFlags, type BoardFlags, readOneBoard } from "../board-argument.ts";
import { chosenMethod, jsonFlag, methodFlag, optionFlag, outputFlag, seedFlag, whole } from "../flags.ts";
import { newCommand } from "../help.ts";
import { formatFlagFor, formatFromFlags, jsonLine, requireWritable, writeOutput } from "../output.ts";
import { raiseStatus, remark, STATUS, seedRemark } from "../status.ts";

const EXTENSIONS = { text: ["txt"], svg: ["svg"], dot: ["dot", "gv"], json: ["json"] };

export const command = newCommand(
  "tree",
  "Draw the state-space tree of a search, with the paths to its solutions marked.",
  [
    ["tree 4", "backtracking's 33 nodes, as text"],
    ["tree 4 --method permutations -o tree.svg", "all 65 nodes, as a picture"],
    ["tree 8 --first --format dot", "up to the first solution, for Graphviz"],
    ["tree 8 --queen 1,2 --depth 2", "the top of the tree below a fixed queen"],
  ],
)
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
  .addOption(formatFlagFor(EXTENSIONS, "how to write the tree"))
  .addOption(outputFlag())
  .addOption(seedFlag())
  .addOption(jsonFlag())
  .action(async (word, flags) => {
    const format = formatFromFlags(flags, EXTENSIONS) ?? "text";
    const boardFlags = flags as BoardFlags;
    const board = await readOneBoard("tree", word, boardFlags, limits.treeSize);
    await requireWritable(flags.output);

    const { first, depth, maxNodes, seed } = flags;
    const result = await tree(board, { ...chosenMethod(flags), first, depth, maxNodes, seed });
    const text = format === "json" ? jsonLine(result) : drawTree(result, { format, base: boardFlags.base });
    if (result.outcome === "stuck") raiseStatus(STATUS.gaveUp);
    await writeOutput(text, flags.output);
    if (result.reason) remark(result.reason.message);
    const onSeed = seedRemark(seed, result.seed, result.method);
    if (onSeed && !flags.json) remark(onSeed);
    if (result.outcome === "stuck") remark(`${result.method} gave up, so the tree is unfinished.`);
  });

addBoardFlags(command);
