import { type Board, requireFormat, solve } from "../../../index.ts";
import { counted } from "../../../text.ts";
import { askedFormat, boardChunks, chooseFormat } from "../../board-output.ts";
import { jsonLine, writeOutput } from "../../output.ts";
import { remark, seedRemark } from "../../status.ts";
import { describeWork, type SolveFlags } from "./output.ts";

export async function solveInDimensions(board: Board, dimensions: number, flags: SolveFlags): Promise<void> {
  const { n } = board;
  const { seed, timeout, output } = flags;
  const isFlat = dimensions === 2;
  const isJson = askedFormat(flags) === "json";
  const format = isFlat ? chooseFormat(flags, n) : askedFormat(flags);
  // The format is tried before the work. For a picture, a sketch with one queen does that.
  if (format === "svg" && !isFlat) boardChunks({ n, cells: [new Array(dimensions).fill(0)] }, format, flags);
  else if (format && format !== "svg") requireFormat(format, { n, dimensions });

  const result = await solve(board, { dimensions, seed, timeout });
  const { cells, provedMaximal } = result;
  const shape = new Array(dimensions).fill(n).join(" × ");
  const title = `${shape}: ${counted(cells.length, "queen")}, ${provedMaximal ? "" : "not "}proved to be the most`;
  const options = isFlat ? flags : { ...flags, title };
  await writeOutput(isJson ? jsonLine(result) : boardChunks(result, format, options), output);

  if (!flags.json && ((isFlat && !isJson) || output !== undefined)) remark(`${title}.`);
  const onSeed = seedRemark(seed, result.seed, "the construction");
  if (onSeed && !isJson) remark(onSeed);
  if (flags.stats) remark(describeWork(result));
}
