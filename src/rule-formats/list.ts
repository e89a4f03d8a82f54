import type { Board } from "../board/board.ts";
import { columnsOf } from "../board/lines.ts";
import { fromBoard } from "../board/placement.ts";
import { cellsOf } from "../board/rules.ts";
import { joinChunks, placementChunks, requireFormat, separatorOf, writeOptions } from "../notation/format.ts";
import type { ListFormatOptions, ListWriter } from "../notation/format-list.ts";
import { cannotHold } from "../notation/formats/writer.ts";

/** As `listWriter`, for a board with rules. With walls a row may hold two queens, so the default is pairs. */
export function ruledListWriter({ n, rules }: Board, options: ListFormatOptions): ListWriter {
  const { format = rules?.walls ? "pairs" : "list", base, perColumn } = options;
  requireFormat(format, { n, rules });
  if (rules?.walls && (format === "list" || format === "csv"))
    throw cannotHold(format, "two queens in one row");
  const separator = format === "csv" ? "" : separatorOf({ format }, n);
  const names = Array.from(
    { length: perColumn ? columnsOf({ n, rules }) : n },
    (_, at) => `${perColumn ? "column" : "row"} ${at + writeOptions(options).base}`,
  );
  let before = format === "csv" ? `${names}\n` : "";
  let text = "";
  return {
    add(squares) {
      const placement = fromBoard({
        n,
        rules,
        queens: cellsOf({ n, rules }, squares),
        blocked: [],
        diagonals: [],
      });
      const own = joinChunks(
        placementChunks(placement, { format: format === "csv" ? "list" : format, base, perColumn }),
      );
      text += before + (format === "csv" ? own.replaceAll(" ", ",") : own);
      before = separator;
    },
    take() {
      const chunks = text === "" ? [] : [text];
      text = "";
      return chunks;
    },
  };
}
