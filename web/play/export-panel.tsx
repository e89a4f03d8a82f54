import type { FormatName } from "nqueens/internal";
import { counted } from "nqueens/text";
import type { RefObject } from "preact";
import { useState } from "preact/hooks";
import { pictureOf } from "../board/picture.ts";
import { Button, CopyButton } from "../controls/button.tsx";
import { Checkbox, Problem, Select } from "../controls/fields.tsx";
import { PictureButtons } from "../controls/picture-buttons.tsx";
import { download } from "../work/download.ts";
import { knownFormats, notationPool } from "../work/pools.ts";
import { useTask } from "../work/use-task.ts";
import { movesOf, type Position, puzzleOf } from "./edits.ts";

/** The formats that people know by another name. */
const LABELS: Partial<Record<FormatName, string>> = { tikz: "LaTeX (tikz)" };

export interface ExportProps {
  position: Position;
  /** Holds the board as the page draws it. */
  figure: RefObject<HTMLElement | null>;
}

export function ExportPanel({ position, figure }: ExportProps) {
  const [format, setFormat] = useState<FormatName>("grid");
  const [isPuzzleAlone, setPuzzleAlone] = useState(false);
  const { board } = position;
  const { value: formats = [] } = useTask(knownFormats, []);
  const { value: text, error } = useTask(
    (signal) =>
      notationPool.call((api) => api.write(isPuzzleAlone ? puzzleOf(position) : board, format), { signal }),
    [position, format, isPuzzleAlone],
  );
  const extension = formats.find(({ name }) => name === format)?.extensions[0] ?? "txt";
  const name = `queens-${board.n}`;
  const title = `A board of size ${board.n} with ${counted(board.queens.length, "queen")}`;
  return (
    <div class="stack">
      <div class="row">
        <Select
          label="Format"
          value={format}
          choices={formats.map(({ name }) => [name, LABELS[name] ?? name])}
          onChange={setFormat}
        />
        {text !== undefined && <CopyButton label="Copy the text" icon="copy" isCompact text={text} />}
        <Button
          label="Save"
          icon="download"
          isOff={!text}
          onClick={() => download(`${name}.${extension}`, text ?? "")}
        />
        {movesOf(position).length > 0 && (
          <Checkbox label="Without my moves" isChecked={isPuzzleAlone} onChange={setPuzzleAlone} />
        )}
      </div>
      <Problem text={error} />
      <textarea aria-label="The board as text" readOnly rows={8} value={text ?? ""} hidden={Boolean(error)} />
      <div class="row">
        <PictureButtons name={name} draw={() => pictureOf(figure.current, title)} />
      </div>
    </div>
  );
}
