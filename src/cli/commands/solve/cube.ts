import { type Square, solveCube } from "../../../index.ts";
import { counted } from "../../../text.ts";
import { askedFormat, boardChunks, chooseCubeFormat, chooseFormat } from "../../board-output.ts";
import { jsonLine, writeOutput } from "../../output.ts";
import { remark, seedRemark } from "../../status.ts";
import { describeWork, type SolveFlags } from "./output.ts";

export async function solveInDimensions(n: number, dimensions: number, flags: SolveFlags): Promise<void> {
  const { seed, timeout, output } = flags;
  const isFlat = dimensions === 2;
  const isJson = askedFormat(flags) === "json";
  const format = isJson ? "json" : isFlat ? chooseFormat(flags, n) : chooseCubeFormat(flags, n, dimensions);

  const result = await solveCube(n, { dimensions, seed, timeout });
  const { cells, provedMaximal } = result;
  const shape = new Array(dimensions).fill(n).join(" × ");
  const title = `${shape}: ${counted(cells.length, "queen")}, ${provedMaximal ? "" : "not "}proved to be the most`;
  const board = isFlat ? { n, queens: cells as unknown as Square[] } : { n, cells };
  await writeOutput(
    isJson ? jsonLine(result) : boardChunks(board, format, isFlat ? flags : { ...flags, title }),
    output,
  );

  if (!flags.json && ((isFlat && !isJson) || output !== undefined)) remark(`${title}.`);
  const onSeed = seedRemark(seed, result.seed, "the construction");
  if (onSeed && !isJson) remark(onSeed);
  if (flags.stats) remark(describeWork(result));
}
