import type { FormatName } from "nqueens";
import { useState } from "preact/hooks";
import type { ShownBoard } from "../board/shown-board.ts";
import { Button, CopyButton } from "../controls/button.tsx";
import { Problem, Select } from "../controls/fields.tsx";
import { download, svgToPng } from "../work/download.ts";
import { notationPool } from "../work/pools.ts";
import { useTask } from "../work/use-task.ts";

const PNG_WIDTH = 1600;

export function ExportPanel({ board, showsAttacks }: { board: ShownBoard; showsAttacks: boolean }) {
  const [format, setFormat] = useState<FormatName>("grid");
  const { value: formats = [] } = useTask(
    (signal) => notationPool.call((api) => api.formats(), { signal }),
    [],
  );
  const { value: text, error } = useTask(
    (signal) => notationPool.call((api) => api.write(board, format), { signal }),
    [board, format],
  );
  const { value: svg } = useTask(
    (signal) => notationPool.call((api) => api.draw(board, showsAttacks), { signal }),
    [board, showsAttacks],
  );
  const extension = formats.find(({ name }) => name === format)?.extensions[0] ?? "txt";
  const name = `queens-${board.n}`;
  return (
    <div class="stack">
      <div class="row">
        <Select
          label="Format"
          value={format}
          choices={formats.map(({ name }) => [name, name])}
          onChange={setFormat}
        />
        {text !== undefined && <CopyButton label="Copy the text" icon="copy" isCompact text={text} />}
        <Button
          label="Save"
          icon="download"
          isOff={!text}
          onClick={() => download(`${name}.${extension}`, text ?? "")}
        />
      </div>
      <Problem text={error} />
      <textarea aria-label="The board as text" readOnly rows={8} value={text ?? ""} hidden={Boolean(error)} />
      <div class="row">
        <Button
          label="SVG picture"
          icon="download"
          isOff={!svg}
          onClick={() => download(`${name}.svg`, svg ?? "")}
        />
        <Button
          label="PNG picture"
          icon="download"
          isOff={!svg}
          onClick={async () => download(`${name}.png`, await svgToPng(svg ?? "", PNG_WIDTH))}
        />
      </div>
    </div>
  );
}
