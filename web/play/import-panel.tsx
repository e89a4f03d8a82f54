import type { Board } from "nqueens/internal";
import { listCounts } from "nqueens/text";
import { useEffect, useId, useRef } from "preact/hooks";
import { Button } from "../controls/button.tsx";
import { Problem } from "../controls/fields.tsx";
import { Fold } from "../controls/fold.tsx";
import { Working } from "../controls/working.tsx";
import { namingControls } from "../text.ts";
import type { Position } from "./edits.ts";
import type { Judged } from "./judge-text.ts";
import { ReadingFields } from "./reading-fields.tsx";
import type { Import } from "./use-import.ts";

export interface ImportProps {
  board: Board;
  imported: Import;
  /** A click on one of the boards that were read. */
  onChoose(position: Position): void;
}

function JudgedList({ boards, board, onChoose }: Omit<ImportProps, "imported"> & { boards: Judged[] }) {
  function item({ line, status, verdict, position, refusal }: Judged) {
    const place = boards.length > 1 && status !== "unreadable" ? `Line ${line}: ` : "";
    const text = place + namingControls(verdict);
    if (!position) return <p>{refusal ? `${text}. ${refusal}` : text}</p>;
    return (
      <button type="button" aria-current={position.board === board} onClick={() => onChoose(position)}>
        {text}
      </button>
    );
  }
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <ul class="judged" aria-label="Verdicts" tabIndex={0}>
      {boards.map((judged, at) => (
        <li key={at} class={judged.status}>
          {item(judged)}
        </li>
      ))}
    </ul>
  );
}

export function ImportPanel({ imported, ...list }: ImportProps) {
  const { text, file, options, task } = imported;
  const id = useId();
  const isSet = Object.values(options).some((value) => value !== undefined);
  const result = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (task.value || task.error) result.current?.scrollIntoView({ block: "nearest" });
  }, [task.value, task.error]);

  return (
    <div class="stack">
      <textarea
        aria-label="A board in any notation"
        placeholder={file?.name ?? "Paste or drop a board: 2 4 1 3, a grid, FEN, chess squares, JSON…"}
        rows={4}
        value={text}
        spellcheck={false}
        aria-invalid={Boolean(task.error)}
        aria-describedby={task.error && id}
        onInput={({ inputType, currentTarget: { value } }) =>
          inputType === "insertFromPaste" ? imported.read(value) : imported.type(value)
        }
      />
      <div class="row">
        <Button label="Read the board" isPrimary onClick={() => imported.read(file ?? text)} />
        <label class="button">
          Open a file
          <input
            type="file"
            class="unseen"
            onChange={({ currentTarget: input }) => {
              if (input.files?.[0]) imported.read(input.files[0]);
              input.value = "";
            }}
          />
        </label>
      </div>
      <div class="stack" ref={result}>
        {task.error ? <Problem id={id} text={task.error} /> : <Working task={task} label="Reading…" />}
        {task.value && (
          <>
            <JudgedList boards={task.value.boards} {...list} />
            <p class="aside" aria-live="polite">
              {task.value.boards.length > 1 && `${listCounts(task.value.counts)}. `}
              {namingControls(task.value.account)}
            </p>
          </>
        )}
      </div>
      <Fold summary={`How to read it${isSet ? " (set by you)" : ""}`}>
        <ReadingFields options={options} onChange={imported.readWith} />
      </Fold>
    </div>
  );
}
